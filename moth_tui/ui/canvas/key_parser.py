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
      | (?P<alt>\x1b (?:\x1b[\[O][0-?]*[@-~] | [^\x1b\[\]O]))  # a key with Alt, or Option
      | (?P<enter>\r[\n\0]? | \n)
      | (?P<reply>\x1b\][ -~]*(?:\a|\x1b\\))
      | .""",
    re.VERBOSE | re.DOTALL,
)


class KeyParser:
    """Hands Textual whole sequences only: it would type out the letters of one it does not know."""

    def __init__(self) -> None:
        self._parser = SequenceParser()
        self._unfinished = ""
        self._ended_in_return = False

    @property
    def is_mid_sequence(self) -> bool:
        return bool(self._unfinished)

    def keys(self, text: str) -> list[Message]:
        """Alt and its key come in one piece of text, so a key after a lone escape is its own."""
        messages: list[Message] = []
        if self._unfinished == _ESCAPE and not text.startswith(("[", "O", "]")):
            messages = self.give_up() if text else []
        if text:
            is_rest_of_enter = self._ended_in_return and text[0] in "\n\0"
            self._ended_in_return = text[-1] == "\r"
            if is_rest_of_enter:
                text = text[1:]
        text, self._unfinished = self._unfinished + text, ""
        for token in _TOKEN.finditer(text):
            if token["unfinished"]:
                self._unfinished = token[0]
            elif token["enter"]:
                messages.append(events.Key("enter", "\r"))
            elif token["alt"]:
                keys = [key for key in self._parse(token[0][1:]) if isinstance(key, events.Key)]
                messages += [_with_alt(key) for key in keys]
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


def _with_alt(key: events.Key) -> events.Key:
    """Ctrl+C quits whatever came just before it."""
    return key if key.key == "ctrl+c" else events.Key(f"alt+{key.key}", None)
