"""A game's rows, from its first event to its replay. Writers are called within a transaction."""

import logging
import zlib

from msgspec import DecodeError, json
from msgspec.structs import replace

from moth_tui.contract.values import TableSettings
from moth_tui.game.events import Event, GameEnded
from moth_tui.game.story import tell
from server.store import codec, placings
from server.store.database import Database
from server.store.seating import TableRecord, decode_seats, encode_seats
from server.store.standings import count_game

log = logging.getLogger(__name__)

REPLAYS_KEPT = 1_000

_TABLE_COLUMNS = "code, public, settings, host, seats, party_id"


def create(database: Database, table: TableRecord) -> int:
    return database.run(
        f"INSERT INTO games ({_TABLE_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)", *_columns(table)
    )


def reseat(database: Database, game_id: int, table: TableRecord) -> None:
    database.run(
        f"UPDATE games SET ({_TABLE_COLUMNS}) = (?, ?, ?, ?, ?, ?) WHERE id = ?",
        *_columns(table),
        game_id,
    )


def table_of(database: Database, game_id: int) -> TableRecord:
    code, _, stored_settings, host, seats, party_id = database.row(
        f"SELECT {_TABLE_COLUMNS} FROM games WHERE id = ?", game_id
    )
    settings = json.decode(stored_settings, type=TableSettings)
    return TableRecord(code, settings, host, decode_seats(database, seats), party_id)


def replay_of(database: Database, game_id: int) -> list[Event]:
    """Empty for a game that is running, or whose replay is pruned or unreadable."""
    row = database.row("SELECT events FROM games JOIN replays USING (finish) WHERE id = ?", game_id)
    try:
        return codec.decode(codec.unpack(row[0])) if row else []
    except (zlib.error, DecodeError):
        log.error("Game %d has an unreadable replay", game_id)
        return []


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
    table, story = table_of(database, game_id), tell(codec.decode(lines))
    seats = table.seats
    count_game(database, seats, story.feats, ended, ended_at)
    if table.party_id is None:
        placings.record_game(database, table.code, ended_at, seats, ended.totals, story)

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


def _columns(table: TableRecord) -> tuple[object, ...]:
    """`public` repeats a setting, because the list of past games needs an index on it."""
    settings, seats = json.encode(table.settings).decode(), encode_seats(table.seats)
    return table.code, table.settings.public, settings, table.host, seats, table.party_id
