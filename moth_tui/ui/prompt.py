"""One line of typing, at the foot of any page."""

from collections.abc import Callable

from moth_tui.words.notices import BadInput

# A cue takes the keyboard, but not from keys that were already on their way.
_STILL_TYPING_MS = 150
_SAME_BURST_S = 0.15
_RECENT_TYPING_S = 0.5


class Prompt:
    def __init__(self, label: str, limit: int, submit: Callable[[str], None]) -> None:
        self.label = label
        self.draft = ""
        self._typed_at = float("-inf")
        self._submit = submit
        self._limit = limit

    def claims(self, character: str | None, at: float, reaction_ms: int | None) -> bool:
        """Whether a key is typing. `reaction_ms` is set while a cue is up."""
        if character == " " and not self.draft[-1:].strip():
            return False  # A held space bar must count as a false start here too.
        if reaction_ms is None:
            return True
        since = at - self._typed_at
        is_early = reaction_ms < _STILL_TYPING_MS and since < _RECENT_TYPING_S
        return character is not None and (is_early or since < _SAME_BURST_S)

    def key(self, name: str, character: str | None, at: float) -> bool:
        """Returns whether the prompt stays open. A refused line stays in it."""
        if character is not None:
            self.type(character, at)
        elif name in ("alt+backspace", "ctrl+w"):
            self.draft = "".join(self.draft.rstrip().rpartition(" ")[:2])
        elif name in ("backspace", "ctrl+h", "ctrl+u"):
            self.draft = "" if name == "ctrl+u" else self.draft[:-1]
        elif name == "enter" and self.draft:
            self._submit(self.draft)
            self.draft = ""
        return name not in ("enter", "escape")

    def type(self, text: str, at: float) -> None:
        if len(self.draft) + len(text) > self._limit:
            raise BadInput(f"That would be over {self._limit} characters.")
        self.draft += text
        self._typed_at = at
