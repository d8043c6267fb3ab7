"""The one queue for writes that must outlast a failing disk.

Everything that waits is written in order and in one transaction. What is on disk is therefore
always the whole server as it was at one earlier moment: no game is ahead of its party or room.
"""

import logging
import sqlite3
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from server.crashes import describe_crash
from server.store.database import Database
from server.store.errors import StoreError

log = logging.getLogger(__name__)

MAX_WAITING = 10_000

Callback = Callable[[], object]


class _Write(NamedTuple):
    run: Callback
    on_saved: Callback | None
    on_given_up: Callback | None


class _FaultyWrite(Exception):
    """A write that is itself wrong, and would block the queue however well the disk worked."""

    def __init__(self, key: Hashable) -> None:
        self.key = key


class Writes:
    def __init__(self, database: Database) -> None:
        self._db = database
        self._waiting: dict[Hashable, _Write] = {}
        self.is_failing = False
        self._has_refused = False
        self._is_held = False

    def add(
        self,
        write: Callback,
        key: Hashable | None = None,
        *,
        on_saved: Callback | None = None,
        on_given_up: Callback | None = None,
        is_owed: bool = False,
    ) -> None:
        """Run `write` within a transaction: now, or after what already waits for the disk.

        It may be run several times, of which one is committed. It takes the place of a waiting
        write with the same key. A full queue gives it up, unless it `is_owed` to something that
        has already begun.
        """
        if key is None:
            key = object()
        replaces_another = self._waiting.pop(key, None) is not None
        if len(self._waiting) >= MAX_WAITING and not (is_owed or replaces_another):
            self._refuse(on_given_up)
            return
        self._waiting[key] = _Write(write, on_saved, on_given_up)
        if not (self.is_failing or self._is_held):
            self.retry()

    @contextmanager
    def together(self) -> Iterator[None]:
        """What is added in this block is one transaction, so that a kill cannot fall within it."""
        self._is_held = True
        try:
            yield
        finally:
            self._is_held = False
            if not self.is_failing:
                self.retry()

    def retry(self) -> None:
        """For a timer: write all that waits, or none of it."""
        while self._waiting:
            try:
                self._write_all()
            except _FaultyWrite as fault:
                if on_given_up := self._waiting.pop(fault.key).on_given_up:
                    on_given_up()
            except StoreError as error:
                if not self.is_failing:
                    cause = error.__cause__ or error
                    log.error("Games cannot be saved, and go on in memory: %s", cause)
                self.is_failing = True
                return
        if self.is_failing:
            log.warning("Games are being saved again")
        self.is_failing = self._has_refused = False

    def close(self) -> None:
        self.retry()
        if self._waiting:
            log.error("The server stops with %d changes that were never saved", len(self._waiting))

    def _write_all(self) -> None:
        with self._db.transaction():
            for key, write in self._waiting.items():
                try:
                    write.run()
                except Exception as error:
                    if _may_pass(error):
                        raise
                    log.error("A faulty write is given up: %s", describe_crash(error))
                    raise _FaultyWrite(key) from None
        saved, self._waiting = self._waiting, {}
        for write in saved.values():
            if write.on_saved:
                write.on_saved()

    def _refuse(self, on_given_up: Callback | None) -> None:
        if not self._has_refused:
            log.error("Too much waits for the disk: what begins from now on is not saved")
        self._has_refused = True
        if on_given_up:
            on_given_up()


def _may_pass(error: Exception) -> bool:
    if isinstance(error, sqlite3.IntegrityError | sqlite3.ProgrammingError):
        return False
    return isinstance(error, sqlite3.Error | StoreError)


class Ids:
    """A table's row ids, given out in memory so that beginning something needs no disk."""

    def __init__(self, database: Database, writes: Writes, table: str) -> None:
        self._db = database
        self._writes = writes
        self._table = table
        row = database.row("SELECT seq FROM sqlite_sequence WHERE name = ?", table)
        self._last: int = row[0] if row else 0

    def next(self) -> int:
        self._last += 1
        # Other rows may name this id although its own row is never written. It stays used up.
        self._writes.add(self._reserve, ("ids", self._table), is_owed=True)
        return self._last

    def _reserve(self) -> None:
        self._db.run("DELETE FROM sqlite_sequence WHERE name = ?", self._table)
        self._db.run("INSERT INTO sqlite_sequence VALUES (?, ?)", self._table, self._last)
