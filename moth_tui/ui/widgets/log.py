"""What has been done and said, the newest at the bottom."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Size

from moth_tui.contract.terminal import Terminal
from moth_tui.ui.art.roles import Role
from moth_tui.ui.canvas.palette import ink, on
from moth_tui.ui.canvas.pane import Pane
from moth_tui.ui.canvas.picture import Control, Picture
from moth_tui.words import text


class Line(NamedTuple):
    words: str
    tone: int


def draw_lines(picture: Picture, x: int, rows: range, width: int, lines: tuple[Line, ...]) -> None:
    """The newest at the bottom, for as far back as there is room."""
    y = rows.stop
    for words, tone in reversed(lines):
        wrapped = text.wrap(words, width)
        for row, part in enumerate(wrapped, y - len(wrapped)):
            if row in rows:
                picture.put(x, row, part, tone)
        y -= len(wrapped)
        if y <= rows.start:
            return


class LogPane(Pane[tuple[Line, ...]]):
    def draw(self, size: Size, value: tuple[Line, ...]) -> Picture:
        rows: list[Picture] = []
        for line in reversed(value):
            if len(rows) >= size.height:
                break
            rows[:0] = _rows(line, size.width)
        rows[:0] = _rows(Line("", ink()), size.width) * (size.height - len(rows))
        return Picture.stacked(rows[-size.height :])

    @classmethod
    def control_at(
        cls, size: Size, value: tuple[Line, ...], terminal: Terminal, x: int, y: int
    ) -> Control | None:
        # On a touch screen the log lies where a late slap or a thumb at rest would land.
        return None if terminal.is_touch else Control("chat")


@lru_cache(maxsize=4096)
def _rows(line: Line, width: int) -> list[Picture]:
    rows = []
    for words in text.wrap(line.words, width - 1):
        rows.append(Picture(width, 1, ink(back=Role.PANEL)))
        rows[-1].put(1, 0, words, on(Role.PANEL, line.tone))
    return rows
