"""The bans file: who is kept out, and the edits that operators make over SSH."""

from pathlib import Path

from server.access.errors import AccessError
from server.access.lines import one_line, read_ban_line
from server.access.list_file import Contents, ListFile
from server.access.listing import NOT_UTF_8
from server.access.targets import Network, parse_network, parse_target


class Bans:
    def __init__(self, path: Path) -> None:
        self._file = ListFile(path, read_ban_line)
        self._in_force = Contents()
        self._networks: set[Network] = set()
        self._prefixes: set[tuple[int, int]] = set()

    def entries(self) -> list[tuple[str, str]]:
        self._refresh()
        return list(self._in_force.entries)

    def problems(self) -> tuple[str, ...]:
        return self._refresh().problems

    def covers(self, fingerprint: str | None, address: str) -> bool:
        self._refresh()
        if fingerprint in self._in_force.targets:
            return True
        host = parse_network(address)
        return host is not None and any(
            host.supernet(new_prefix=length) in self._networks
            for version, length in self._prefixes
            if version == host.version and length <= host.prefixlen
        )

    def add(self, text: str, note: str) -> None:
        target, note = parse_target(text.strip()), one_line(note)
        if target is None:
            raise AccessError(
                f"{text[:60]!r} is not a SHA256: fingerprint, an IP address or a CIDR network."
            )
        contents = self._editable()
        if (target, note) in contents.entries:
            return
        data = contents.data
        newline = b"\r\n" if b"\r\n" in data else b"\n"
        if data and not data.endswith((b"\n", b"\r")):
            data += newline
        line = f"{target} # {note}" if note else target
        self._save(data + line.encode() + newline)

    def remove(self, text: str) -> int:
        wanted_target, wanted_note = parse_target(text.strip()), one_line(text).casefold()
        data = self._editable().data
        lifted = {
            number
            for number, (target, note) in self._file.lines_with_entries(data).items()
            if target == wanted_target or (note and note.casefold() == wanted_note)
        }
        if lifted:
            lines = enumerate(data.splitlines(keepends=True), start=1)
            self._save(b"".join(line for number, line in lines if number not in lifted))
        return len(lifted)

    def _save(self, data: bytes) -> None:
        self._file.save(data)
        self._refresh()

    def _editable(self) -> Contents:
        contents = self._refresh()
        if not contents.is_readable:
            raise AccessError(contents.problems[0])
        if b"\0" in contents.data:
            raise AccessError(f"bans: {NOT_UTF_8}")
        return contents

    def _refresh(self) -> Contents:
        contents = self._file.current()
        # A file that cannot be read lifts no ban.
        if contents.is_readable and contents is not self._in_force:
            self._in_force = contents
            self._networks = set(filter(None, map(parse_network, contents.targets)))
            self._prefixes = {(network.version, network.prefixlen) for network in self._networks}
        return contents
