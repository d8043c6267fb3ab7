"""What has been done and said, the newest at the bottom."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region, Size

from moth_tui.contract.terminal import Terminal
from moth_tui.ui.art.roles import Role
from moth_tui.ui.canvas.painter import TextRow
from moth_tui.ui.canvas.palette import ink, on
from moth_tui.ui.canvas.pane import Pane, Tile
from moth_tui.ui.canvas.picture import Control, Picture
from moth_tui.words import text

_BLANK = TextRow("", ink(back=Role.PANEL), 0)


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
    """It scrolls with every move and is never the same on two screens, so comparing pictures of it
    would be the largest cost of a frame. Its rows are simply written over the old ones."""

    __slots__ = ("_rows",)
    _rows: list[TextRow]

    def show(self, area: Region, value: tuple[Line, ...]) -> str:
        rows = _last_rows(value, area.width, area.height)
        if area != self.area:
            self._rows = [TextRow("", _BLANK.ink, area.width)] * area.height
        text = self.painter.overwrite(self._rows, rows, area.x, area.y)
        self.area, self.value, self._rows = area, value, rows
        return text

    def current_tiles(self) -> list[Tile]:
        assert self.area is not None
        picture = Picture(*self.area.size, _BLANK.ink)
        for y, row in enumerate(self._rows):
            picture.put(0, y, row.words, row.ink)
        return [(0, 0, picture)]

    @classmethod
    def control_at(
        cls, size: Size, value: tuple[Line, ...], terminal: Terminal, x: int, y: int
    ) -> Control | None:
        # On a touch screen the log lies where a late slap or a thumb at rest would land.
        return None if terminal.is_touch else Control("chat")


def _last_rows(lines: tuple[Line, ...], width: int, height: int) -> list[TextRow]:
    rows = [row for line in lines[-height:] for row in _rows(line, width)]
    return [_BLANK] * (height - len(rows)) + rows[-height:]


@lru_cache(maxsize=4096)
def _rows(line: Line, width: int) -> list[TextRow]:
    tone = on(Role.PANEL, line.tone)
    return [
        TextRow(f" {words}", tone, 1 + text.width(words))
        for words in text.wrap(line.words, width - 1)
    ]
