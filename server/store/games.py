"""A game's rows, from its first event to its replay. Writers are called within a transaction."""

from msgspec import json
from msgspec.structs import replace

from moth_tui.game.events import GameEnded
from moth_tui.game.story import tell
from server.store import codec
from server.store.database import Database
from server.store.seating import TableRecord, decode_seats, encode_seats
from server.store.standings import count_game

REPLAYS_KEPT = 1_000


def create(database: Database, table: TableRecord) -> int:
    return database.run(
        "INSERT INTO games (code, public, host, seats) VALUES (?, ?, ?, ?)", *_columns(table)
    )


def reseat(database: Database, game_id: int, table: TableRecord) -> None:
    database.run(
        "UPDATE games SET code = ?, public = ?, host = ?, seats = ? WHERE id = ?",
        *_columns(table),
        game_id,
    )


def is_running(database: Database, game_id: int) -> bool:
    return database.row("SELECT 1 FROM games WHERE id = ? AND finish IS NULL", game_id) is not None


def extend(database: Database, game_id: int, lines: str) -> None:
    (last,) = database.row("SELECT max(batch) FROM journal WHERE game_id = ?", game_id)
    database.run("INSERT INTO journal VALUES (?, ?, ?)", game_id, (last or 0) + 1, lines)


def lines_of(database: Database, game_id: int) -> str:
    rows = database.rows("SELECT events FROM journal WHERE game_id = ? ORDER BY batch", game_id)
    return "".join(lines for (lines,) in rows)


def remove(database: Database, game_id: int) -> None:
    database.run("DELETE FROM games WHERE id = ?", game_id)


def finish(database: Database, game_id: int, ended: GameEnded, ended_at: int) -> None:
    """Count the results, and turn the journal into a replay."""
    lines = lines_of(database, game_id)
    seats = decode_seats(database, database.row("SELECT seats FROM games WHERE id = ?", game_id)[0])
    count_game(database, seats, tell(codec.decode(lines)).feats, ended, ended_at)

    number = (database.row("SELECT max(finish) FROM games")[0] or 0) + 1
    database.run(
        "UPDATE games SET finish = ?, ended_at = ?, totals = ?, seats = ? WHERE id = ?",
        number,
        ended_at,
        json.encode(ended.totals).decode(),
        encode_seats(tuple(replace(seat, rejoin_digest=None) for seat in seats)),
        game_id,
    )
    for player_id in {seat.player_id for seat in seats} - {None}:
        database.run("INSERT INTO appearances VALUES (?, ?)", player_id, number)
    # Deleting first lets the replay reuse the pages, which matters when the disk is nearly full.
    database.run("DELETE FROM journal WHERE game_id = ?", game_id)
    database.run("DELETE FROM replays WHERE finish <= ?", number - REPLAYS_KEPT)
    database.run("INSERT INTO replays VALUES (?, ?)", number, codec.pack(lines))


def _columns(table: TableRecord) -> tuple[str, bool, int, str]:
    return table.code, table.public, table.host, encode_seats(table.seats)
