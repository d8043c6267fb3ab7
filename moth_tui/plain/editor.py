"""Typed characters as lines, with the echo that a terminal in raw mode needs."""

import re
from collections.abc import Callable

from moth_tui.language import tr
from moth_tui.words.notices import BadInput
from moth_tui.words.text import plain_letters, typed, width, wrap

_ESCAPE = "\x1b"
_UNFINISHED_ESCAPE = re.compile(r"\x1b(O|\[[0-?]{0,32}[ -/]?)?")
_ESCAPE_WAIT_S = 0.25
_UNDECODABLE = "\ufffd"


def to_ascii(text: str) -> str:
    return plain_letters(text).encode("ascii", "replace").decode()


class LineEditor:
    """Without a pty the client does its own echo, so nothing but news is written."""

    def __init__(
        self, columns: int | None, most_bytes: int, wants_ascii: Callable[[], bool]
    ) -> None:
        self.has_pty = columns is not None
        self.columns = columns or 0
        self.draft = ""
        self.typed_at = float("-inf")
        self._most_bytes = most_bytes
        self._wants_ascii = wants_ascii
        self._output: list[str] = []
        self._escape = ""
        self._previous = ""
        self._junk_at: float | None = None
        self._spoiled = ""

    def type(self, char: str, at: float) -> str | None:
        """Returns the line that this character ends. Raises `BadInput`."""
        previous, self._previous = self._previous, char
        if at - self.typed_at > _ESCAPE_WAIT_S:
            self._escape = ""
        self.typed_at = at
        if self._continues_escape(char):
            self._junk_at = at
        elif char in "\r\n":
            return None if previous + char == "\r\n" else self._end_line(at)
        elif char in "\b\x7f":
            self._erase_from(len(self.draft) - 1)
        elif char == "\x15":  # Ctrl+U
            self._erase_from(0)
            self._spoiled = ""
        elif char == "\x17":  # Ctrl+W
            self._erase_from(self.draft.rstrip().rfind(" ") + 1)
        elif char.isspace():
            self._append(" ")
        elif typed(char) and char != _UNDECODABLE:
            self._append(char)
        else:
            self._junk_at = at
        return None

    def abandon_line(self, why: str = "") -> None:
        """With a reason, the rest of the line is ignored too, and its end raises `BadInput`."""
        if self.draft:
            self._echo("\r\n")
        self.draft, self._spoiled = "", why

    def print(self, lines: list[str]) -> None:
        """A half-typed line is written again below them."""
        if not lines:
            return
        if self.draft:
            self._echo("\r\n")
        line_end = "\r\n" if self.has_pty else "\n"
        for line in map(self._shown, lines):
            # A command to paste stays in one piece, since a break in it would be copied too.
            is_whole = not self.columns or "ssh -t " in line
            self._output += (
                part + line_end for part in ([line] if is_whole else wrap(line, self.columns))
            )
        self._echo(self._shown(self.draft))

    def take_output(self) -> str:
        text = "".join(self._output)
        self._output.clear()
        return text

    def _continues_escape(self, char: str) -> bool:
        """Arrow keys and their kin are dropped whole."""
        sequence = char if char == _ESCAPE else self._escape + char
        if _UNFINISHED_ESCAPE.fullmatch(sequence):
            self._escape = sequence
            return True
        self._escape = ""
        return len(sequence) > 2 and char.isprintable()

    def _end_line(self, at: float) -> str:
        line, spoiled, had_junk = self.draft.strip(), self._spoiled, self._junk_at == at
        self.abandon_line()
        self._junk_at = None
        if spoiled:
            raise BadInput(spoiled)
        if had_junk and not line:  # It must not pass for an empty line, which makes a move.
            raise BadInput(tr("That line had nothing readable in it."))
        return line

    def _append(self, char: str) -> None:
        if self._spoiled:
            return
        if len((self.draft + char).encode()) > self._most_bytes:
            self.abandon_line(tr("A line can be {most} bytes at most.", most=self._most_bytes))
        else:
            self.draft += char
            self._echo(self._shown(char))

    def _erase_from(self, index: int) -> None:
        self._echo("\b \b" * width(self._shown(self.draft[index:])))
        self.draft = self.draft[:index]

    def _shown(self, text: str) -> str:
        return text if text.isascii() or not self._wants_ascii() else to_ascii(text)

    def _echo(self, text: str) -> None:
        if self.has_pty:
            self._output.append(text)
