"""A grid of cells to draw on. Text is only ever placed in cells: nothing here parses it."""

from collections.abc import Iterable

from rich.cells import get_character_cell_size

from moth_tui.text import width
from moth_tui.ui.palette import TEXT

ROUND, HEAVY, DOUBLE, DASHED = "╭╮╰╯─│", "┏┓┗┛━┃", "╔╗╚╝═║", "╭╮╰╯┄┆"
Spans = Iterable[tuple[str, int]]
"""Pieces of text, each with its ink."""

_BYTES = [bytes([number]) for number in range(256)]


def _cells(text: str) -> list[str]:
    """A wide character is followed by an empty cell; a combining mark joins its letter."""
    if width(text) == len(text) and (text.isascii() or all(map(get_character_cell_size, text))):
        return list(text)
    cells: list[str] = []
    for char in text:
        size = get_character_cell_size(char)
        if size:
            cells += [char, ""][:size]
        elif cells:
            cells[-1 if cells[-1] else -2] += char
    return cells


class Picture:
    """Never changed once it has been shown, so two that are the same object look the same."""

    __slots__ = ("cells", "height", "inks", "spots", "width")

    def __init__(self, width: int, height: int, ground: int = TEXT) -> None:
        self.width = width
        self.height = height
        self.cells = [[" "] * width for _ in range(height)]
        self.inks = [bytearray(_BYTES[ground] * width) for _ in range(height)]
        self.spots: list[tuple[range, range, str]] = []

    def put(self, x: int, y: int, text: str, ink: int = TEXT) -> int:
        """Clipped at the edges. Returns the column after the text."""
        cells = list(text) if text.isascii() else _cells(text)
        self._place(x, y, cells, _BYTES[ink] * len(cells))
        return x + len(cells)

    def spans(self, x: int, y: int, spans: Spans) -> int:
        for text, ink in spans:
            x = self.put(x, y, text, ink)
        return x

    def centre(self, y: int, text: str, ink: int = TEXT) -> None:
        self.put(max(0, (self.width - width(text)) // 2), y, text, ink)

    def right(self, end: int, y: int, text: str, ink: int = TEXT) -> int:
        """Returns the column where the text begins."""
        self.put(end - width(text), y, text, ink)
        return end - width(text)

    def lines(self, x: int, y: int, lines: Iterable[str], ink: int = TEXT) -> int:
        """Returns the row after the last."""
        for line in lines:
            self.put(x, y, line, ink)
            y += 1
        return y

    def box(self, x: int, y: int, width: int, height: int, ink: int, frame: str = ROUND) -> None:
        top_left, top_right, bottom_left, bottom_right, across, down = list(frame)
        inks, inside = _BYTES[ink] * width, [down, *[" "] * (width - 2), down]
        self._place(x, y, [top_left, *[across] * (width - 2), top_right], inks)
        for row in range(y + 1, y + height - 1):
            self._place(x, row, inside, inks)
        self._place(x, y + height - 1, [bottom_left, *[across] * (width - 2), bottom_right], inks)

    def paste(self, x: int, y: int, other: "Picture") -> None:
        for row, (cells, inks) in enumerate(zip(other.cells, other.inks, strict=True), y):
            self._place(x, row, cells, inks)

    def spot(self, x: int, y: int, width: int, height: int, key: str) -> None:
        """A click here counts as this key."""
        self.spots.append((range(x, x + width), range(y, y + height), key))

    def key_at(self, x: int, y: int) -> str | None:
        return next((key for xs, ys, key in reversed(self.spots) if x in xs and y in ys), None)

    def _place(self, x: int, y: int, cells: list[str], inks: bytes | bytearray) -> None:
        end = x + len(cells)
        if not 0 <= y < self.height or x >= self.width or end <= 0 or not cells:
            return
        row = self.cells[y]
        if x < 0 or end > self.width:
            keep = slice(max(0, -x), self.width - x)
            cuts_a_wide_one = end > self.width and not cells[self.width - x]
            cells, inks = cells[keep], inks[keep]
            cells[0] = cells[0] or " "
            if cuts_a_wide_one:
                cells[-1] = " "
            x, end = max(0, x), min(end, self.width)
        # Half of a wide character cannot stay.
        if not row[x]:
            row[x - 1] = " "
        if end < self.width and not row[end]:
            row[end] = " "
        row[x:end] = cells
        self.inks[y][x:end] = inks
