"""A game's rows, from its first event to its replay. Writers are called within a transaction."""

import logging
import zlib

from msgspec import DecodeError, json

from moth_tui.contract.values import TableSettings
from moth_tui.game.events import Event, GameEnded
from moth_tui.game.story import Story
from server.store import codec
from server.store.database import Database
from server.store.names import fold_code
from server.store.seating import (
    TableRecord,
    decode_seats,
    encode_seats,
    players_in,
    without_rejoin_codes,
)
from server.store.standings import count_game

log = logging.getLogger(__name__)

REPLAYS_KEPT = 1_000

_TABLE_COLUMNS = "code, public, settings, seats, party_id"


def save_table(database: Database, game_id: int, table: TableRecord) -> None:
    # `public` repeats a setting, because the list of past games needs an index on it.
    # `host` is unused, but SQLite before 3.35 cannot drop a column.
    database.run(
        f"INSERT INTO games (id, {_TABLE_COLUMNS}, host) VALUES (?1, ?2, ?3, ?4, ?5, ?6, 0)"
        f" ON CONFLICT (id) DO UPDATE SET ({_TABLE_COLUMNS}) = (?2, ?3, ?4, ?5, ?6)",
        game_id,
        fold_code(table.code),
        table.settings.public,
        json.encode(table.settings).decode(),
        encode_seats(table.seats),
        table.party_id,
    )


def table_of(database: Database, game_id: int) -> TableRecord:
    code, _, stored_settings, seats, party_id = database.row(
        f"SELECT {_TABLE_COLUMNS} FROM games WHERE id = ?", game_id
    )
    settings = json.decode(stored_settings, type=TableSettings)
    return TableRecord(code, settings, decode_seats(database, seats), party_id)


def replay_of(database: Database, game_id: int) -> list[Event]:
    """Empty for a game that is running, or whose replay is pruned or unreadable."""
    row = database.row("SELECT events FROM games JOIN replays USING (finish) WHERE id = ?", game_id)
    try:
        return codec.decode(codec.unpack(row[0])) if row else []
    except (zlib.error, DecodeError):
        log.error("Game %d has an unreadable replay", game_id)
        return []


def extend(database: Database, game_id: int, lines: str) -> None:
    (last,) = database.row("SELECT max(batch) FROM journal WHERE game_id = ?", game_id)
    database.run("INSERT INTO journal VALUES (?, ?, ?)", game_id, (last or 0) + 1, lines)


def lines_of(database: Database, game_id: int) -> str:
    rows = database.rows("SELECT events FROM journal WHERE game_id = ? ORDER BY batch", game_id)
    return "".join(lines for (lines,) in rows)


def remove(database: Database, game_id: int) -> None:
    database.run("DELETE FROM games WHERE id = ? AND finish IS NULL", game_id)
    # A day's try counts even if it was left, but one at a rival is then of no further use.
    database.run("DELETE FROM challenges WHERE game_id = ? AND day IS NULL", game_id)


def finish(
    database: Database, game_id: int, lines: str, story: Story, ended: GameEnded, ended_at: int
) -> None:
    """Count the game for its players, and put its replay in the place of its journal."""
    seats = table_of(database, game_id).seats
    count_game(database, seats, story.feats, ended, ended_at)

    number = (database.row("SELECT max(finish) FROM games")[0] or 0) + 1
    database.run(
        "UPDATE games SET finish = ?, ended_at = ?, totals = ?, seats = ? WHERE id = ?",
        number,
        ended_at,
        json.encode(ended.totals).decode(),
        encode_seats(without_rejoin_codes(seats)),
        game_id,
    )
    database.run_for_each(
        "INSERT INTO appearances SELECT id, ? FROM players WHERE id = ?",
        [(number, player_id) for player_id in players_in(seats)],
    )
    # Deleting first lets the replay reuse the pages, which matters when the disk is nearly full.
    database.run("DELETE FROM journal WHERE game_id = ?", game_id)
    database.run("DELETE FROM replays WHERE finish <= ?", number - REPLAYS_KEPT)
    database.run("INSERT INTO replays VALUES (?, ?)", number, codec.pack(lines))
