"""Checks a file's format, and brings an older one up to date."""

import sqlite3
from contextlib import closing
from pathlib import Path

from server.store import upgrades
from server.store.database import Database
from server.store.errors import StoreError
from server.store.migrations import MIGRATIONS

FILE_NAME = "moth.db"
APPLICATION_ID = int.from_bytes(b"Moth")


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(database: Database, now: float) -> None:
    """Take every missing step in one transaction, so that a failure changes nothing."""
    connection = database.connection
    version = version_of(connection)
    if steps := MIGRATIONS[version:]:
        with connection:
            connection.executescript(
                f"BEGIN IMMEDIATE; {';'.join(steps)};"
                f"PRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {len(MIGRATIONS)};"
            )
            upgrades.upgrade(database, version, now)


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
