"""Chat for a screen that has no room for it: one line at a time, each for long enough to read."""

from collections import deque

from moth_tui.contract.values import Said
from moth_tui.ui.art import inks
from moth_tui.ui.timeline import Timeline
from moth_tui.ui.widgets.log import Line
from moth_tui.words import text
from moth_tui.words.chat import said_text

_LINE_S = 3.0
_MOST_WAITING = 4
"""In a livelier room the oldest are left to the history."""


class Ticker:
    def __init__(self) -> None:
        self._waiting: deque[Said] = deque(maxlen=_MOST_WAITING)
        self._lines: list[str] = []
        """The rest of the message that is showing."""
        self._until = 0.0

    def add(self, said: Said) -> None:
        self._waiting.append(said)

    def clear(self) -> None:
        self._waiting.clear()
        self._lines = []

    def showing(self, timeline: Timeline, width: int) -> Line | None:
        if timeline.now >= self._until or not self._lines:
            del self._lines[:1]
            if not self._lines and self._waiting:
                said = self._waiting.popleft()
                room = width - text.width(said.name) - 2
                self._lines = [f"{said.name}: {part}" for part in text.wrap(said_text(said), room)]
            self._until = timeline.now + _LINE_S
        if not self._lines:
            return None
        timeline.tidy_at(self._until)
        return Line(self._lines[0], inks.SPEECH)
