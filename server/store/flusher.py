"""The waiting for the disk, on a thread of its own so that no table shares it."""

import logging
import os
import sqlite3
import threading
from pathlib import Path

from server.store import schema
from server.store.database import Database, connect

log = logging.getLogger(__name__)

INTERVAL_S = 1.0
CHECKPOINT_COMMITS = 1_000
OVERDUE_COMMITS = 10_000


class Flusher:
    def __init__(self, path: Path, database: Database) -> None:
        self._database = database
        self._connection = connect(path)
        self._log_path = path.with_name(f"{path.name}-wal")
        self._synced = self._checkpointed = 0
        self._is_failing = False
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="store-flusher", daemon=True)

    def start(self) -> None:
        # A log left by a killed server is emptied now, before there is a table to hold up.
        try:
            self._checkpoint(insist=True)
        except sqlite3.Error as error:
            self._complain(error)
        self._thread.start()

    def close(self) -> None:
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join()
        self._connection.close()

    def flush(self) -> None:
        commits = self._database.commits
        if commits == self._synced:
            return
        try:
            with self._log_path.open("rb") as file:
                os.fsync(file)
            if (logged := commits - self._checkpointed) >= CHECKPOINT_COMMITS:
                self._checkpoint(insist=logged >= OVERDUE_COMMITS)
        except (OSError, sqlite3.Error) as error:
            self._complain(error)
        else:
            self._synced, self._is_failing = commits, False

    def _run(self) -> None:
        while not self._stopping.wait(INTERVAL_S):
            self.flush()

    def _checkpoint(self, insist: bool) -> None:
        commits = self._database.commits
        self._copy_log()
        with self._database.write_lock:
            # Moves came in meanwhile, and copying those too would hold up the next one.
            if self._database.commits != commits and not insist:
                return
            if self._copy_log():
                # The first write after a checkpoint rewinds the log and syncs its header.
                # This one changes nothing, and spares a move from being that write.
                self._connection.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
                self._checkpointed = self._database.commits

    def _copy_log(self) -> bool:
        """False when a reader, such as a backup, still needs part of the log."""
        busy, logged, copied = self._connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
        return not busy and logged == copied

    def _complain(self, error: Exception) -> None:
        if not self._is_failing:
            log.warning("The database could not be flushed to disk: %s", error)
        self._is_failing = True
