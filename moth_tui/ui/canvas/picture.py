"""A grid of cells to draw on. Text is only ever placed in cells: nothing here parses it.

The grid is one flat byte array, so that drawing is slicing and comparing is arithmetic. A cell is
four bytes: a UTF-16 character, then an ink.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, ParamSpec

from rich.cells import get_character_cell_size

from moth_tui.language import Translator, current
from moth_tui.ui.canvas.budget import kept
from moth_tui.ui.canvas.palette import ink as make_ink
from moth_tui.words.text import width

ROUND, HEAVY, DASHED = "╭╮╰╯─│", "┏┓┗┛━┃", "╭╮╰╯┄┆"
Spans = Iterable[tuple[str, int]]
"""Pieces of text, each with its ink."""
NO_INK = 0xFFFF
"""A cell of this ink is never written. One ends each row, so that no run spans two rows."""

_P = ParamSpec("_P")
_PLAIN = make_ink()
_CLUSTER = "\ue000"
"""Stands in a cell for text that is wide, has combining marks, or needs over 16 bits."""
_SECOND_HALF = "\0"
_NO_CHARACTER = b"\0\0"
"""A second half, as a cell holds it."""
_ROW_END = b" \0\xff\xff"
_ROLE_BYTES = bytes([*range(0, 254, 2), *[255] * 129])
_PIXEL_BYTES = b" " + b"\x80" * 255, b"\0" + b"\x25" * 255, _ROLE_BYTES, _ROLE_BYTES
"""A cell is a space where its two pixels are alike, and otherwise U+2580, the upper half block."""
_DIMMED = bytes(byte | 1 for byte in range(256))


class Control(NamedTuple):
    """Something that can be clicked."""

    key: str
    """A click reaches the page as this key."""
    name: object = ""
    """Tells it from another that takes its place with the same key, as in a menu or a hand."""


class Picture:
    """Never changed once it has been shown, so two that are the same object look the same."""

    __slots__ = ("cells", "clusters", "focus", "height", "is_shared", "names", "spots", "width")

    def __init__(self, width: int, height: int, ground: int = _PLAIN) -> None:
        self.width = width
        self.height = height
        self.cells = bytearray((_encode(" ", ground)[0] * width + _ROW_END) * height)
        self.clusters: dict[int, str] = {}
        """The text of each `_CLUSTER` cell, by the cell's index."""
        self.spots: tuple[tuple[int, int, int, int, str], ...] = ()
        self.names: tuple[Control, ...] = ()
        """Of those spots that have one."""
        self.focus = ""
        """The name of the control that Enter would choose."""
        self.is_shared = False

    @classmethod
    def of_pixels(cls, rows: Sequence[bytes | bytearray]) -> "Picture":
        """Each byte is a role, and two rows make one of cells."""
        picture = cls(len(rows[0]), len(rows) // 2)
        tops, bottoms = (b"\x7f".join([*rows[half::2], b""]) for half in (0, 1))
        halved = (int.from_bytes(tops) ^ int.from_bytes(bottoms)).to_bytes(len(tops))
        planes = halved, halved, tops, bottoms
        for byte, (plane, table) in enumerate(zip(planes, _PIXEL_BYTES, strict=True)):
            picture.cells[byte::4] = plane.translate(table)
        return picture

    def copy(self) -> "Picture":
        copy = Picture(0, 0)
        copy.width, copy.height, copy.cells = self.width, self.height, self.cells[:]
        copy.clusters, copy.spots, copy.names = self.clusters.copy(), self.spots, self.names
        return copy

    def put(self, x: int, y: int, text: str, ink: int = _PLAIN) -> int:
        """Clipped at the edges. Returns the column after the text."""
        cells, clusters = _encode(text, ink)
        end = x + (len(cells) >> 2)
        if clusters or self.clusters or x < 0 or end > self.width or not 0 <= y < self.height:
            self._place(x, y, cells, clusters)
        else:
            start = 4 * (y * (self.width + 1) + x)
            self.cells[start : start + len(cells)] = cells
        return end

    def spans(self, x: int, y: int, spans: Spans) -> int:
        for text, ink in spans:
            x = self.put(x, y, text, ink)
        return x

    def centre(self, y: int, text: str, ink: int = _PLAIN) -> None:
        self.put(max(0, (self.width - width(text)) // 2), y, text, ink)

    def right(self, end: int, y: int, text: str, ink: int = _PLAIN) -> int:
        """Returns the column where the text begins."""
        self.put(start := end - width(text), y, text, ink)
        return start

    def lines(self, x: int, y: int, lines: Iterable[str], ink: int = _PLAIN) -> int:
        """Returns the row after the last."""
        for line in lines:
            self.put(x, y, line, ink)
            y += 1
        return y

    def fill(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        self.lines(x, y, [" " * width] * height, ink)

    def box(self, x: int, y: int, width: int, height: int, ink: int, frame: str = ROUND) -> None:
        top_left, top_right, bottom_left, bottom_right, across, down = list(frame)
        edge, inside = across * (width - 2), down + " " * (width - 2) + down
        rows = (top_left + edge + top_right, *[inside] * (height - 2))
        self.lines(x, y, (*rows, bottom_left + edge + bottom_right), ink)

    def paste(self, x: int, y: int, other: "Picture") -> None:
        size, stride = 4 * other.width, other.width + 1
        is_simple = not (self.clusters or other.clusters) and 0 <= x <= self.width - other.width
        clusters_by_row: dict[int, dict[int, str]] = {}
        for index, text in other.clusters.items():
            clusters_by_row.setdefault(index // stride, {})[index % stride] = text
        for row in range(max(0, -y), min(other.height, self.height - y)):
            first, start = row * stride, 4 * ((y + row) * (self.width + 1) + x)
            cells = other.cells[4 * first : 4 * first + size]
            if is_simple:
                self.cells[start : start + size] = cells
            else:
                self._place(x, y + row, cells, clusters_by_row.get(row, {}))

    def dim(self) -> None:
        """All but the bare background, which would show as a darker rectangle."""
        self.cells[3::4] = self.cells[3::4].translate(_DIMMED)
        self.cells = self.cells.replace(b" \0\0\1", b" \0\0\0")

    def spot(self, x: int, y: int, width: int, height: int, key: str, name: str = "") -> None:
        self.spots += ((x, y, width, height, key),)
        if name:
            self.names += (Control(key, name),)

    def control_at(self, x: int, y: int) -> Control | None:
        for left, top, width_, height, key in reversed(self.spots):
            if 0 <= x - left < width_ and 0 <= y - top < height:
                return next((named for named in self.names if named.key == key), Control(key))
        return None

    def read(self) -> tuple[str | list[str], str]:
        """Each cell's text, and its ink as a code point. A wide character's second cell is ""."""
        both = self.cells.decode("utf-16-le", "surrogatepass")
        if not self.clusters:
            return both[::2], both[1::2]
        texts = list(both[::2])
        for index, text in self.clusters.items():
            if texts[index] == _CLUSTER:  # It may have been drawn over since.
                texts[index] = text
                if texts[index + 1] == _SECOND_HALF:
                    texts[index + 1] = ""
        return texts, both[1::2]

    def _place(self, x: int, y: int, cells: bytes | bytearray, clusters: Mapping[int, str]) -> None:
        """Clips, and leaves no half of a wide character."""
        first, last = max(0, -x), min(len(cells) // 4, self.width - x)
        if not 0 <= y < self.height or first >= last:
            return
        origin = y * (self.width + 1) + x
        start, end = origin + first, origin + last
        is_whole = last - first == len(cells) // 4
        if is_whole and _NO_CHARACTER not in (
            self.cells[4 * start : 4 * start + 2],
            self.cells[4 * end : 4 * end + 2],
        ):
            self.cells[4 * start : 4 * end] = cells
            for index, text in clusters.items():
                self.clusters[origin + index] = text
            return
        orphans = [start - 1] if _is_second_half(self.cells, start) else []
        orphans += [end] if _is_second_half(self.cells, end) else []
        orphans += [start] if _is_second_half(cells, first) else []
        orphans += [end - 1] if _is_second_half(cells, last) else []
        self.cells[4 * start : 4 * end] = cells[4 * first : 4 * last]
        self.clusters |= {origin + i: text for i, text in clusters.items() if first <= i < last}
        for orphan in orphans:
            self.cells[4 * orphan : 4 * orphan + 2] = b" \0"


def shared(
    count: int, has_words: bool = False
) -> Callable[[Callable[_P, Picture]], Callable[_P, Picture]]:
    """Keeps this many of a function's pictures for all players, and the patches between them.

    One that has words of the function's own making is shared only among readers of its language.
    """

    def decorate(draw: Callable[_P, Picture]) -> Callable[_P, Picture]:
        def draw_once(*values: _P.args, **named: _P.kwargs) -> Picture:
            picture = draw(*values, **named)
            picture.is_shared = True
            return picture

        if not has_words:
            return kept(count, draw_once, _weight)

        def draw_for(reader: Translator, /, *values: _P.args, **named: _P.kwargs) -> Picture:
            return draw_once(*values, **named)

        in_language = kept(count, draw_for, _weight)
        return lambda *values, **named: in_language(current(), *values, **named)

    return decorate


def _weight(picture: Picture) -> int:
    return len(picture.cells)


def _encode_anew(text: str, ink: int) -> tuple[bytes, Mapping[int, str]]:
    """The cells, and the text of those among them that are clusters."""
    cells, clusters = (text, {}) if text.isascii() else _split(text)
    return chr(ink).join([*cells, ""]).encode("utf-16-le", "surrogatepass"), clusters


_encode = kept(2048, _encode_anew, lambda encoded: len(encoded[0]))


@lru_cache(maxsize=1024)
def _split(text: str) -> tuple[str, dict[int, str]]:
    cells: list[str] = []
    clusters: dict[int, str] = {}
    base = 0
    for char in text:
        if size := get_character_cell_size(char):
            base = len(cells)
            cells += [char, _SECOND_HALF][:size]
            if size > 1 or char >= _CLUSTER:
                clusters[base], cells[base] = char, _CLUSTER
        elif cells:
            clusters[base], cells[base] = clusters.get(base, cells[base]) + char, _CLUSTER
    return "".join(cells), clusters


def _is_second_half(cells: bytes | bytearray, index: int) -> bool:
    return cells[4 * index : 4 * index + 2] == _NO_CHARACTER
