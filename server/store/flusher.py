"""Syncs and checkpoints SQLite's write-ahead log, on a thread of its own."""

import logging
import os
import sqlite3
import threading
import time
from pathlib import Path

from server.store import schema
from server.store.database import LOG_BYTES, Database, connect
from server.store.errors import cause_of

log = logging.getLogger(__name__)

LOOK_EVERY_S = 0.1
SYNC_EVERY_S = 1.0
# A scrub holds up moves, and anyone can make a record and delete it.
SCRUB_EVERY_S = 10.0


class Flusher:
    def __init__(self, path: Path, database: Database) -> None:
        self._database = database
        self._connection = connect(path)
        self._log_path = path.with_name(f"{path.name}-wal")
        self._synced_commits = 0
        self._synced_at = -SYNC_EVERY_S
        self._scrubbed_at = -SCRUB_EVERY_S
        self._is_failing = False
        self._must_scrub = threading.Event()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="store-flusher", daemon=True)

    def start(self) -> None:
        # A log left by a killed server is emptied now, before there is a table to hold up.
        try:
            self._checkpoint()
        except sqlite3.Error as error:
            self._complain(error)
        self._thread.start()

    def close(self) -> None:
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join()
        self._connection.close()

    def scrub_soon(self) -> None:
        """Have the log emptied, since it holds old copies of what has just been deleted."""
        self._must_scrub.set()

    def flush(self) -> None:
        commits, now = self._database.commits, time.monotonic()
        if self._must_scrub.is_set() and now - self._scrubbed_at >= SCRUB_EVERY_S:
            self._scrubbed_at = now
            self._scrub()
        if commits == self._synced_commits:
            return
        try:
            # Each rewind cuts the file back to LOG_BYTES, so a longer one is all in use.
            is_long = self._log_path.stat().st_size > LOG_BYTES
            if not is_long and now - self._synced_at < SYNC_EVERY_S:
                return
            self._synced_at = now
            # Syncing first leaves the checkpoint little to wait for while it holds up writes.
            with self._log_path.open("rb") as file:
                os.fsync(file)
            if is_long:
                self._checkpoint()
        except (OSError, sqlite3.Error) as error:
            self._complain(error)
        else:
            self._synced_commits, self._is_failing = commits, False

    def _run(self) -> None:
        while not self._stopping.wait(LOOK_EVERY_S):
            self.flush()

    def _scrub(self) -> None:
        self._must_scrub.clear()
        try:
            with self._database.write_lock:
                checkpoint = self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                is_busy = checkpoint.fetchone()[0]
                if is_busy:
                    self._must_scrub.set()
                else:
                    self._start_log()
        except sqlite3.Error as error:
            self._must_scrub.set()
            self._complain(error)

    def _checkpoint(self) -> None:
        # SQLite up to 3.51.2 can corrupt the file if one connection checkpoints while another
        # writes (its "WAL-reset bug"), so no write may run until this is over.
        with self._database.write_lock:
            checkpoint = self._connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
            busy, logged, copied = checkpoint.fetchone()
            # Less is copied while a reader, such as a backup, still needs part of the log.
            if not busy and logged == copied:
                self._start_log()

    def _start_log(self) -> None:
        # The first write after a checkpoint rewinds the log and syncs its header.
        # This one changes nothing, and spares a move from being that write.
        self._connection.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")

    def _complain(self, error: Exception) -> None:
        if not self._is_failing:
            cause = cause_of(error, self._log_path.parent)
            log.warning("The database could not be flushed to disk: %s", cause)
        self._is_failing = True
