"""The tables, and the steps from each version of them to the next."""

import sqlite3
from contextlib import closing
from pathlib import Path

from server.store.errors import StoreError

FILE_NAME = "moth.db"
APPLICATION_ID = int.from_bytes(b"Moth")

_VERSION_1 = """
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    folded TEXT NOT NULL UNIQUE,
    settings TEXT NOT NULL,
    seen_at INTEGER NOT NULL,
    career TEXT -- NULL until a first game is finished
);
CREATE INDEX newcomers ON players (seen_at) WHERE career IS NULL;

CREATE TABLE keys (
    fingerprint TEXT PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX keys_of_player ON keys (player_id);

CREATE TABLE standings (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    period INTEGER NOT NULL, -- the Unix time at which a week began, or 0 for all time
    rating INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    moths_smuggled INTEGER NOT NULL,
    catches INTEGER NOT NULL,
    false_alarms INTEGER NOT NULL,
    best_slap_ms INTEGER,
    median_slap_ms INTEGER,
    slaps TEXT NOT NULL, -- how often each time was slapped
    PRIMARY KEY (player_id, period)
);
CREATE INDEX standings_by_rating ON standings (period, rating DESC, wins DESC, player_id);
CREATE INDEX standings_by_wins ON standings (period, wins DESC, rating DESC, player_id);

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL,
    public INTEGER NOT NULL,
    host INTEGER NOT NULL,
    seats TEXT NOT NULL,
    finish INTEGER UNIQUE, -- 1 for the first game to finish; NULL while running
    ended_at INTEGER,
    totals TEXT
);
CREATE INDEX public_games ON games (finish) WHERE public;

CREATE TABLE appearances (
    player_id INTEGER NOT NULL, -- no foreign key: deleting a player must not visit every game
    finish INTEGER NOT NULL,
    PRIMARY KEY (player_id, finish)
) WITHOUT ROWID;

CREATE TABLE journal (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    batch INTEGER NOT NULL,
    events TEXT NOT NULL, -- JSON lines
    PRIMARY KEY (game_id, batch)
) WITHOUT ROWID;

CREATE TABLE replays (
    finish INTEGER PRIMARY KEY,
    events BLOB NOT NULL -- JSON lines, compressed with zlib
);
"""

MIGRATIONS: tuple[str, ...] = (_VERSION_1,)
"""Script N takes a file from version N to N + 1. Add to the end; never edit a released one."""


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    """Take every missing step in one transaction, so that a failure changes nothing."""
    if steps := MIGRATIONS[version_of(connection) :]:
        with connection:
            connection.executescript(
                f"BEGIN IMMEDIATE; {';'.join(steps)};"
                f"PRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {len(MIGRATIONS)};"
            )


def read_only(path: Path) -> closing[sqlite3.Connection]:
    """A connection that cannot change the file, not even by a checkpoint as it closes."""
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def vet(path: Path) -> None:
    """Refuse a file that this release cannot safely use."""
    try:
        with read_only(path) as connection:
            # SQLite would take a file of one byte for an empty one, and write over it.
            fault = _DAMAGED if path.stat().st_size == 1 else _fault(connection)
    except UnicodeDecodeError:
        fault = _DAMAGED
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF not in _SIGNS_OF_DAMAGE:
            raise
        fault = _DAMAGED
    if fault:
        raise StoreError(f"{path} {fault}. It was left untouched.")


_DAMAGED = "is damaged: restore a backup, or move it away to start afresh"
_SIGNS_OF_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def _fault(connection: sqlite3.Connection) -> str | None:
    version, columns = version_of(connection), _columns(connection)
    if version == 0 and not columns:
        return None
    if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        return "is not a Cheating Moth database: move it away, or use another data directory"
    if version > len(MIGRATIONS):
        return (
            f"is from a newer release (format {version}; this one reads up to "
            f"{len(MIGRATIONS)}): upgrade, or restore an older backup"
        )
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript(";".join(MIGRATIONS[:version]))
        is_whole = version > 0 and _columns(model) <= columns
    if not is_whole or connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        return _DAMAGED
    return None


def _columns(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(
        connection.execute(
            "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
            " WHERE t.type = 'table'"
        )
    )
