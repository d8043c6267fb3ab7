"""The store's refusals."""

import shutil
from contextlib import suppress
from pathlib import Path

_NO_ROOM_BYTES = 1 << 20


def cause_of(error: Exception, directory: Path) -> str:
    """SQLite says only "disk I/O error" when it has no room for the files beside the database."""
    with suppress(OSError):
        if shutil.disk_usage(directory).free < _NO_ROOM_BYTES:
            return f"the disk is full ({error})"
    return str(error)


class StoreError(Exception):
    """Its text is one line, fit to show a user."""


class NameTaken(StoreError):
    def __init__(self, name: str) -> None:
        super().__init__(f"The name {name} is taken, or looks too like one that is.")
        self.name = name
