"""Who gets in, by the three lists in the keys directory."""

from pathlib import Path

from server.access.bans import Bans
from server.access.lines import read_key_line
from server.access.list_file import ListFile


class Access:
    """Answers from the files as they are now.

    A fingerprint is what `SSHKey.get_fingerprint()` gives, and None is a guest with no key.
    """

    def __init__(self, keys_dir: Path) -> None:
        self._players = ListFile(keys_dir / "authorized_keys", read_key_line)
        self._admins = ListFile(keys_dir / "admins", read_key_line)
        self._bans = Bans(keys_dir / "bans")

    @property
    def is_private(self) -> bool:
        """True if there is an allow-list in any form: a broken one must not open the server."""
        return self._players.current().exists

    def admits(self, fingerprint: str | None) -> bool:
        """Whether the allow-list lets this key in. Bans are a separate question."""
        players = self._players.current()
        return not players.exists or fingerprint in players.targets or self.is_admin(fingerprint)

    @property
    def has_admins(self) -> bool:
        return bool(self._admins.current().targets)

    def is_admin(self, fingerprint: str | None) -> bool:
        return fingerprint in self._admins.current().targets

    def is_banned(self, fingerprint: str | None, address: str) -> bool:
        return self._bans.covers(fingerprint, address)

    def ban(self, target: str, note: str) -> None:
        """Add a fingerprint, address or network to the bans file, or raise AccessError."""
        self._bans.add(target, note)

    def unban(self, text: str) -> int:
        """Lift the bans with this target or note, and count them. Raises AccessError like ban."""
        return self._bans.remove(text)

    def bans(self) -> list[tuple[str, str]]:
        """Target and note of each ban, in the file's order. A key appears as its fingerprint."""
        return self._bans.entries()

    def problems(self) -> list[str]:
        """Each as "FILE line N: cause", or "FILE: cause" when the whole file is unusable."""
        return [
            *self._players.current().problems,
            *self._admins.current().problems,
            *self._bans.problems(),
        ]
