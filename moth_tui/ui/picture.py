"""A grid of cells to draw on. Text is only ever placed in cells: nothing here parses it.

The grid is two flat byte arrays, so that drawing is slicing and comparing is arithmetic.
"""

from collections.abc import Iterable

from moth_tui.ui.cells import ENCODING, SECOND_HALF, to_cells
from moth_tui.ui.palette import INKS, TEXT
from moth_tui.words.text import width

ROUND, HEAVY, DOUBLE, DASHED = "╭╮╰╯─│", "┏┓┗┛━┃", "╔╗╚╝═║", "╭╮╰╯┄┆"
Spans = Iterable[tuple[str, int]]
"""Pieces of text, each with its ink."""

_BYTES = [bytes([number]) for number in range(INKS + 1)]
_BLANK = " ".encode(ENCODING)
_SECOND_HALF = SECOND_HALF.encode(ENCODING)


class Picture:
    """Never changed once it has been shown, so two that are the same object look the same.

    Each row ends in one more cell, of an ink that nothing uses, so that no run spans two rows.
    """

    __slots__ = ("cells", "has_odd_cells", "height", "inks", "spots", "width")

    def __init__(self, width: int, height: int, ground: int = TEXT) -> None:
        self.width = width
        self.height = height
        self.cells = bytearray(_BLANK * ((width + 1) * height))
        self.inks = bytearray((_BYTES[ground] * width + _BYTES[INKS]) * height)
        self.has_odd_cells = False
        """Wide characters or combining marks."""
        self.spots: list[tuple[int, int, int, int, str]] = []

    def copy(self) -> "Picture":
        copy = Picture(0, 0)
        copy.width, copy.height, copy.has_odd_cells = self.width, self.height, self.has_odd_cells
        copy.cells, copy.inks, copy.spots = self.cells[:], self.inks[:], self.spots[:]
        return copy

    def put(self, x: int, y: int, text: str, ink: int = TEXT) -> int:
        """Clipped at the edges. Returns the column after the text."""
        cells, is_odd = to_cells(text)
        count = len(cells) // 4
        if is_odd:
            self.has_odd_cells = True
        if self.has_odd_cells or not (0 <= x <= self.width - count and 0 <= y < self.height):
            self._place(x, y, cells, _BYTES[ink] * count)
        else:
            start = y * (self.width + 1) + x
            self.cells[4 * start : 4 * (start + count)] = cells
            self.inks[start : start + count] = _BYTES[ink] * count
        return x + count

    def spans(self, x: int, y: int, spans: Spans) -> int:
        for text, ink in spans:
            x = self.put(x, y, text, ink)
        return x

    def centre(self, y: int, text: str, ink: int = TEXT) -> None:
        self.put(max(0, (self.width - width(text)) // 2), y, text, ink)

    def right(self, end: int, y: int, text: str, ink: int = TEXT) -> int:
        """Returns the column where the text begins."""
        start = end - len(to_cells(text)[0]) // 4
        self.put(start, y, text, ink)
        return start

    def lines(self, x: int, y: int, lines: Iterable[str], ink: int = TEXT) -> int:
        """Returns the row after the last."""
        for line in lines:
            self.put(x, y, line, ink)
            y += 1
        return y

    def box(self, x: int, y: int, width: int, height: int, ink: int, frame: str = ROUND) -> None:
        top_left, top_right, bottom_left, bottom_right, across, down = list(frame)
        edge, inside = across * (width - 2), down + " " * (width - 2) + down
        rows = (top_left + edge + top_right, *[inside] * (height - 2))
        self.lines(x, y, (*rows, bottom_left + edge + bottom_right), ink)

    def paste(self, x: int, y: int, other: "Picture") -> None:
        self.has_odd_cells |= other.has_odd_cells
        count, cells, inks = other.width, other.cells, other.inks
        needs_care = self.has_odd_cells or not 0 <= x <= self.width - count
        for row in range(max(0, -y), min(other.height, self.height - y)):
            source, start = row * (count + 1), (y + row) * (self.width + 1) + x
            row_cells = cells[4 * source : 4 * (source + count)]
            if needs_care:
                self._place(x, y + row, bytes(row_cells), bytes(inks[source : source + count]))
            else:
                self.cells[4 * start : 4 * (start + count)] = row_cells
                self.inks[start : start + count] = inks[source : source + count]

    def spot(self, x: int, y: int, width: int, height: int, key: str) -> None:
        """A click here counts as this key."""
        self.spots.append((x, y, width, height, key))

    def key_at(self, x: int, y: int) -> str | None:
        for left, top, width_, height, key in reversed(self.spots):
            if 0 <= x - left < width_ and 0 <= y - top < height:
                return key
        return None

    def _place(self, x: int, y: int, cells: bytes, inks: bytes) -> None:
        """Clips, and leaves no half of a wide character."""
        first, last = max(0, -x), min(len(inks), self.width - x)
        if not 0 <= y < self.height or first >= last:
            return
        start, end = (y * (self.width + 1) + x + column for column in (first, last))
        orphans = [start - 1] if _is_second_half(self.cells, start) else []
        orphans += [end] if _is_second_half(self.cells, end) else []
        orphans += [start] if _is_second_half(cells, first) else []
        orphans += [end - 1] if _is_second_half(cells, last) else []
        self.cells[4 * start : 4 * end] = cells[4 * first : 4 * last]
        self.inks[start:end] = inks[first:last]
        for orphan in orphans:
            self.cells[4 * orphan : 4 * orphan + 4] = _BLANK


def _is_second_half(cells: bytes | bytearray, index: int) -> bool:
    return cells[4 * index : 4 * index + 4] == _SECOND_HALF
