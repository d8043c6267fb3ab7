"""One line of typing, at the foot of any page."""

from collections.abc import Callable

from moth_tui.contract import Refused


class Prompt:
    def __init__(self, label: str, limit: int, submit: Callable[[str], None]) -> None:
        self.label = label
        self.draft = ""
        self.typed_at = float("-inf")
        self.submit = submit
        self._limit = limit

    def type(self, text: str, at: float) -> None:
        if len(self.draft) + len(text) > self._limit:
            raise Refused(f"That would be over {self._limit} characters.")
        self.draft += text
        self.typed_at = at

    def expects_space(self) -> bool:
        """Only a space after a word is typing: a held space bar is still a false start."""
        return bool(self.draft[-1:].strip())

    def erase(self, everything: bool = False) -> None:
        self.draft = "" if everything else self.draft[:-1]
