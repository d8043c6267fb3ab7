"""What has been done and said, the newest at the bottom."""

from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

from textual.geometry import Size

from moth_tui.contract.terminal import Terminal
from moth_tui.ui.art.roles import Role
from moth_tui.ui.canvas.palette import ink, on
from moth_tui.ui.canvas.pane import Pane, Tile
from moth_tui.ui.canvas.picture import Control, Picture, shared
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
    """Each row is a shared tile, so a line is drawn and compared once for all who read it."""

    def draw(self, size: Size, value: tuple[Line, ...]) -> list[Tile]:
        (width, height), rows = size, list[Picture]()
        for line in reversed(value):
            if len(rows) >= height:
                break
            rows[:0] = _rows(line, width)
        if len(rows) < height:
            rows[:0] = _rows(Line("", ink()), width) * (height - len(rows))
        return list(zip(repeat(0), range(height), rows[-height:]))

    @classmethod
    def control_at(
        cls, size: Size, value: tuple[Line, ...], terminal: Terminal, x: int, y: int
    ) -> Control | None:
        # On a touch screen the log lies where a late slap or a thumb at rest would land.
        return None if terminal.is_touch else Control("chat")


@lru_cache(maxsize=1024)
def _rows(line: Line, width: int) -> list[Picture]:
    return [_row(words, line.tone, width) for words in text.wrap(line.words, width - 1)]


@shared(4096)
def _row(words: str, tone: int, width: int) -> Picture:
    row = Picture(width, 1, ink(back=Role.PANEL))
    row.put(1, 0, words, on(Role.PANEL, tone))
    return row
