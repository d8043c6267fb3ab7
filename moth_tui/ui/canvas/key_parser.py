"""What a terminal sends, as Textual's key and mouse events."""

import re

from textual import events
from textual.message import Message

from moth_tui.ui.canvas.textual_internals import SequenceParser

_ESCAPE = "\x1b"
_LONGEST_SEQUENCE = 30
_TOKEN = re.compile(
    r"""(?P<unfinished>\x1b(?:\[M.{0,2} | \[\[ | \[[0-?]{0,200}[ -/]? | O | \][ -~]{0,200})?\Z)
      | \x1b\[M...                   # a click, from a terminal without SGR mouse reports
      | \x1b\[\[[A-E]                # F1 to F5 on the Linux console
      | \x1b\[[0-?]*[ -/]?[@-~] | \x1bO[@-~]
      | (?P<reply>\x1b\][ -~]*(?:\a|\x1b\\))
      | .""",
    re.VERBOSE | re.DOTALL,
)


class KeyParser:
    """Hands Textual whole sequences only: it would type out the letters of one it does not know."""

    def __init__(self) -> None:
        self._parser = SequenceParser()
        self._unfinished = ""

    @property
    def is_mid_sequence(self) -> bool:
        return bool(self._unfinished)

    def keys(self, text: str) -> list[Message]:
        text, self._unfinished = self._unfinished + text, ""
        messages: list[Message] = []
        for token in _TOKEN.finditer(text):
            if token["unfinished"]:
                self._unfinished = token[0]
            elif not token["reply"] and len(token[0]) <= _LONGEST_SEQUENCE:
                messages += self._parse(token[0])
        return messages

    def give_up(self) -> list[Message]:
        """No more came, so a lone escape was the Esc key."""
        unfinished, self._unfinished = self._unfinished, ""
        return self._parse(unfinished) if unfinished == _ESCAPE else []

    def close(self) -> None:
        self._parser.close()

    def _parse(self, token: str) -> list[Message]:
        if token == _ESCAPE:
            return [events.Key("escape", _ESCAPE)]
        try:
            messages = list(self._parser.feed(token))
        except (ValueError, OverflowError, IndexError):  # Odd kitty sequences.
            messages = []
        # It is also waiting for more after a paste's start or a sequence that it does not know.
        if not messages or isinstance(messages[0], events.Resize):
            self.close()
            self._parser = SequenceParser()
        return messages
