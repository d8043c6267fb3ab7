"""Pictures as Textual strips, and the change between two pictures as escape sequences."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from rich.cells import get_character_cell_size
from rich.segment import Segment
from textual.strip import Strip

from moth_tui.contract.terminal import Terminal
from moth_tui.ui.cells import ENCODING, from_cells
from moth_tui.ui.palette import INKS, ground_of, style, switch
from moth_tui.ui.picture import Picture

_SAME_INK = re.compile(rb"(.)\1*", re.DOTALL)
_UNCHANGED = INKS + 1
"""The bit that marks the ink of a cell that has not changed."""
_UNCHANGED_INKS = bytes(range(_UNCHANGED, 256))
_MARK_IF_ZERO = bytes([_UNCHANGED]) + bytes(255)
_MOVES_RIGHT = [f"\x1b[{count}C" for count in range(100)]
_LOOK_ALIKES = {
    "+": "╭╮╰╯",
    "#": "┏┓┗┛█▓▇▆",
    "*": "╔╗╚╝║●★☼",
    "-": "─┄·▂▃",
    "=": "━═▅",
    "|": "│┃▌",
    ":": "┆▒",
    ".": "░…",
    "_": "▄▁",
    '"': "▀",
    "<": "←◀",
    ">": "→▶",
    "^": "↑▲",
    "v": "↓▼",
    "/": "▞",
    "\\": "▚",
}
_ASCII = {ord(fancy): plain for plain, fancies in _LOOK_ALIKES.items() for fancy in fancies}


def _ascii_letter(match: re.Match[str]) -> str:
    bare = unicodedata.normalize("NFKD", match[0])[0]
    size = get_character_cell_size(match[0])
    return bare if bare.isascii() and size == 1 else "?" * size


def to_ascii(text: str) -> str:
    """Of the same width."""
    return re.sub(r"[^\x00-\x7f]", _ascii_letter, text.translate(_ASCII))


class _PassingStrip(Strip):
    """Painted once. A `Strip` would cache itself as its own only piece, and so be a cycle."""

    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        cuts = list(cuts)
        return [self] if cuts == [self.cell_length] else super().divide(cuts)


def _finish(cells: str, picture: Picture, terminal: Terminal) -> str:
    text = from_cells(cells) if picture.has_odd_cells else cells
    return to_ascii(text) if terminal.ascii else text


def strips(picture: Picture, terminal: Terminal) -> list[Strip]:
    cells = picture.cells.decode(ENCODING)
    rows: list[Strip] = []
    segments: list[Segment] = []
    for run in _SAME_INK.finditer(picture.inks):
        start, end = run.span()
        if (ink := picture.inks[start]) == INKS:
            rows.append(_PassingStrip(segments, picture.width))
            segments = []
        else:
            text = _finish(cells[start:end], picture, terminal)
            segments.append(Segment(text, style(ink, terminal.depth)))
    return rows


@lru_cache(maxsize=32)
def unpainted(width: int, height: int) -> Picture:
    """Differs from any picture in every cell."""
    return Picture(width, height, INKS)


class Patcher:
    """Remembers which ink a terminal was left with, so any other writer calls for a new one."""

    __slots__ = ("_pen", "terminal")

    def __init__(self, terminal: Terminal) -> None:
        self.terminal = terminal
        self._pen: int | None = None

    def patch(self, old: Picture, new: Picture, left: int, top: int, shared: bool = False) -> str:
        """What turns `old` into `new` on the screen. `shared` is for pictures that many see."""
        first, text, last = (_shared_change if shared else _change)(
            old, new, left, top, self.terminal
        )
        if first is None:
            return ""
        pen, self._pen = self._pen, last
        return switch(pen, first, self.terminal.depth) + text


def _change(
    old: Picture, new: Picture, left: int, top: int, terminal: Terminal
) -> tuple[int | None, str, int | None]:
    """The ink that it starts with, the text, and the ink that it leaves.

    It goes one ink at a time, because moving the cursor costs fewer bytes than a colour.
    """
    marked = _mark_unchanged(old, new)
    inks = sorted(set(marked.translate(None, _UNCHANGED_INKS)), key=ground_of)
    if not inks:
        return None, "", None
    cells, stride = new.cells.decode(ENCODING), new.width + 1
    moves = _moves_in_pane(left, top, stride)
    # Terminals disagree on how far some odd characters move the cursor.
    reach = 0 if new.has_odd_cells else len(_MOVES_RIGHT)
    out, pen = [], inks[0]
    for ink in inks:
        out.append(switch(pen, ink, terminal.depth))
        pen, cursor = ink, -stride
        for run in _changed_runs(ink).finditer(marked):
            start, end = run.span()
            gap = start - cursor
            is_same_row = gap < reach and gap <= start % stride
            out += _MOVES_RIGHT[gap] if is_same_row else moves[start], cells[start:end]
            cursor = end
    return inks[0], _finish("".join(out), new, terminal), pen


_shared_change = lru_cache(maxsize=1024)(_change)


class _Moves(dict[int, str]):
    """The sequence that takes the cursor to each cell of a pane, made when first needed."""

    def __init__(self, left: int, top: int, stride: int) -> None:
        self._place = left, top, stride

    def __missing__(self, index: int) -> str:
        left, top, stride = self._place
        y, x = divmod(index, stride)
        move = self[index] = f"\x1b[{top + y + 1};{left + x + 1}H"
        return move


_moves_in_pane = lru_cache(maxsize=64)(_Moves)


def _mark_unchanged(old: Picture, new: Picture) -> bytes:
    """The new inks, each with its top bit set where the cell is as it was."""
    count, number = len(new.inks), int.from_bytes
    inks = number(new.inks)
    changed = number(old.inks) ^ inks
    for plane in range(3):  # A code point has three bytes.
        before, after = old.cells[plane::4], new.cells[plane::4]
        if before != after:
            changed |= number(before) ^ number(after)
    return (number(changed.to_bytes(count).translate(_MARK_IF_ZERO)) | inks).to_bytes(count)


@cache
def _changed_runs(ink: int) -> re.Pattern[bytes]:
    """Changed cells of this ink, and gaps in it that are cheaper to write again than to jump."""
    changed, unchanged = (re.escape(bytes([code])) for code in (ink, ink | _UNCHANGED))
    return re.compile(b"%b%b*(?:%b{1,3}%b+)*" % (changed, changed, unchanged, changed))
