"""The key by which players' ssh recognises this server."""

import os
from contextlib import suppress
from pathlib import Path

import asyncssh

from server.access.drafts import draft_of
from server.access.errors import AccessError

FILE_NAME = "ssh_host_ed25519_key"


def load_host_key(keys_dir: Path) -> asyncssh.SSHKey:
    """Made on first start and never replaced: a new key makes every player's ssh refuse us."""
    path = keys_dir / FILE_NAME
    if not os.path.lexists(path):
        _create(path)
    try:
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise AccessError(f"Cannot read the host key {path}: {error.strerror}.") from error
    except ValueError as error:
        raise AccessError(
            f"The host key {path} is damaged or has a passphrase. Restore it from a backup, "
            "or delete it to get a new one (players' ssh will warn of the change)."
        ) from error


def _create(path: Path) -> None:
    key = asyncssh.generate_private_key("ssh-ed25519")
    try:
        # Unlike a rename, a link cannot replace the key of a server that started beside us.
        with draft_of(path, key.export_private_key()) as draft, suppress(FileExistsError):
            path.hardlink_to(draft)
    except OSError as error:
        raise AccessError(f"Cannot create the host key {path}: {error.strerror}.") from error
