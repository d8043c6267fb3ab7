"""A consistent copy of the database, taken without holding up a server that is using it."""

import os
import sqlite3
from contextlib import ExitStack
from pathlib import Path

from server.store import schema
from server.store.errors import StoreError, cause_of


def backup(data_dir: Path, target: Path) -> None:
    source = data_dir / schema.FILE_NAME
    try:
        if not source.is_file():
            raise StoreError(f"There is nothing to back up: {source} does not exist.")
        schema.vet(source)
        target.touch(mode=0o600, exist_ok=False)
        with ExitStack() as on_failure:
            on_failure.callback(target.unlink, missing_ok=True)
            with schema.read_only(source) as connection:
                connection.execute("VACUUM INTO ?", (str(target.resolve()),))
            with target.open("rb") as file:
                os.fsync(file)
            on_failure.pop_all()
    except FileExistsError:
        raise StoreError(f"{target} already exists: choose another name.") from None
    except (OSError, sqlite3.Error) as error:
        cause = cause_of(error, target.parent)
        raise StoreError(f"Could not back up to {target}: {cause}.") from error
