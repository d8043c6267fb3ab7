"""One line of typing, at the foot of any page."""

from collections.abc import Callable

from moth_tui.language import tr
from moth_tui.words.notices import BadInput
from moth_tui.words.text import clean

# A cue takes the space bar, but not from a word that was already on its way.
_STILL_TYPING_MS = 150
_SAME_BURST_S = 0.15
_RECENT_TYPING_S = 0.5


class Prompt:
    def __init__(self, label: str, limit: int, submit: Callable[[str], None]) -> None:
        self.label = label
        self.limit = limit
        self.draft = ""
        """As it was typed, and so not fit to be drawn."""
        self._is_in_field = False
        self._typed_at = float("-inf")
        self._submit = submit

    @property
    def shown(self) -> str:
        return f"{clean(self.draft)} " if self.draft.endswith(" ") else clean(self.draft)

    def take_space(self, at: float, reaction_ms: int | None) -> bool:
        """Types it if it follows a word, and returns whether that is all that it was for.

        `reaction_ms` is set while a cue is up.
        """
        if not self.draft[-1:].strip():
            return False  # A held space bar must count as a false start here too.
        if self._is_in_field:
            return False  # Words come through a phone's field, and this is its button to slap.
        since = at - self._typed_at
        if reaction_ms is None:
            self.type(" ", at)
            return True
        if since >= _RECENT_TYPING_S:
            return False
        if len(self.draft) < self.limit:
            self.type(" ", at)
        return reaction_ms < _STILL_TYPING_MS or since < _SAME_BURST_S

    def key(self, name: str, character: str | None, at: float) -> bool:
        """Returns whether the prompt stays open. A refused line stays in it."""
        if character is not None:
            self.type(character, at)
        elif name in ("alt+backspace", "ctrl+w"):
            self.draft = "".join(self.draft.rstrip().rpartition(" ")[:2])
        elif name == "ctrl+u":
            self.draft = ""
        elif name in ("backspace", "ctrl+h"):
            self._erase_last()
        elif name == "enter" and self.draft.strip():
            self._submit(self.draft)
            self.draft = ""
        return name not in ("enter", "escape")

    def type(self, text: str, at: float) -> None:
        if len(self.draft) + len(text) > self.limit:
            raise BadInput(tr("That would be over {limit} characters.", limit=self.limit))
        self.draft += text
        self._typed_at, self._is_in_field = at, False

    def replace(self, text: str) -> None:
        """With the whole text of a phone's field."""
        self.draft, self._is_in_field = text[: self.limit], True

    def _erase_last(self) -> None:
        """The last thing that shows, with the joiners and modifiers that do not."""
        before = self.shown
        while self.draft and self.shown == before:
            self.draft = self.draft[:-1]
