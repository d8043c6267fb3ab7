"""A list that the server edits too. Its edits keep the operator's comments and line ends."""

from collections.abc import Callable

from server.access.errors import AccessError
from server.access.lines import one_line
from server.access.list_file import Contents, ListFile
from server.access.listing import NOT_UTF_8


class EditedList(ListFile):
    def add(self, target: str, note: str) -> None:
        contents, note = self._editable(), one_line(note)
        if (target, note) in contents.entries:
            return
        data = contents.data
        newline = b"\r\n" if b"\r\n" in data else b"\n"
        if data and not data.endswith((b"\n", b"\r")):
            data += newline
        line = f"{target} # {note}" if note else target
        self.save(data + line.encode() + newline)

    def remove(self, matches: Callable[[str, str], bool]) -> int:
        """Delete the lines whose target and note match, and count them."""
        data = self._editable().data
        removed = {n for n, entry in self.lines_with_entries(data).items() if matches(*entry)}
        if removed:
            lines = enumerate(data.splitlines(keepends=True), start=1)
            self.save(b"".join(line for number, line in lines if number not in removed))
        return len(removed)

    def _editable(self) -> Contents:
        contents = self.current()
        if not contents.is_readable:
            raise AccessError(contents.problems[0])
        if b"\0" in contents.data:
            raise AccessError(f"{self._path.name}: {NOT_UTF_8}")
        return contents
