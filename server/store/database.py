"""The loop thread's connection: short transactions whose failures are StoreErrors."""

import sqlite3
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from server.store.errors import StoreError

# This outlasts a reader's brief hold on the log. Waiting longer would stall every table.
_BUSY_TIMEOUT_S = 0.01
LOG_BYTES = 8 << 20
"""The size past which the write-ahead log is checkpointed, and to which it is cut back."""


def connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, timeout=_BUSY_TIMEOUT_S, isolation_level=None, check_same_thread=False
    )
    # A commit is then a plain write to the log. Syncs and checkpoints are the Flusher's.
    connection.executescript(f"""
        PRAGMA journal_mode = WAL;
        PRAGMA synchronous = NORMAL;
        PRAGMA wal_autocheckpoint = 0;
        PRAGMA journal_size_limit = {LOG_BYTES};
        PRAGMA foreign_keys = ON;
        PRAGMA secure_delete = ON;
        PRAGMA temp_store = MEMORY;
    """)
    return connection


class Database:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        self.write_lock = threading.Lock()
        """Held for each transaction, and by the Flusher for each checkpoint."""
        self.commits = 0

    def rows(self, sql: str, *values: object) -> list[Any]:
        try:
            return self.connection.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            raise StoreError(f"The server could not use its records: {error}.") from error

    def row(self, sql: str, *values: object) -> Any:
        """The first row, or None."""
        return next(iter(self.rows(sql, *values)), None)

    def run(self, sql: str, *values: object) -> int:
        """Write, within a transaction. Gives the id of the row last inserted."""
        return self.connection.execute(sql, values).lastrowid or 0

    def run_for_each(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        self.connection.executemany(sql, rows)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Within another transaction, it is part of that one."""
        if self.connection.in_transaction:
            yield
            return
        try:
            with self.write_lock:
                with self.connection:
                    self.connection.execute("BEGIN IMMEDIATE")
                    yield
                self.commits += 1
        except sqlite3.Error as error:
            raise StoreError(f"The server could not save that: {error}.") from error
