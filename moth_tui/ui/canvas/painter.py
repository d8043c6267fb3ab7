"""The change between two pictures, as the escape sequences that make it."""

import re
from collections import defaultdict
from functools import lru_cache

from moth_tui.ui.canvas.ascii import to_ascii
from moth_tui.ui.canvas.palette import Palette
from moth_tui.ui.canvas.picture import NO_INK, Picture, shared

# `_flags` gives each cell a byte: 1 if it has changed, plus 2 if its ink differs from the last.
_CHANGED = bytes([0] + [1] * 255)
_NEW_INK = bytes([0] + [2] * 255)
_RUN = re.compile(rb"[\x01\x03]\x01*(?:\x00{1,3}\x01+)*")
"""Changed cells of one ink, with gaps that are cheaper to write again than to jump."""
_MOVES_RIGHT = ["", "\x1b[C", *(f"\x1b[{count}C" for count in range(2, 100))]


class Painter:
    """Remembers which ink a terminal was left with, so any other writer calls for a new one."""

    __slots__ = ("_pen", "is_ascii", "palette")

    def __init__(self, palette: Palette, is_ascii: bool) -> None:
        self.palette = palette
        self.is_ascii = is_ascii
        self._pen: int | None = None

    def patch(self, old: Picture | None, new: Picture, left: int, top: int) -> str:
        """What turns `old` into `new` on the screen. With no `old`, every cell is written."""
        old = old or _unpainted(new.width, new.height)
        change = _change
        if old.is_shared and new.is_shared:
            cells = new.width * new.height
            change = _kept_small if cells < 256 else _kept_medium if cells < 1500 else _kept_large
        first, text, last = change(old, new, left, top, self.palette, self.is_ascii)
        if not text:
            return ""
        pen, self._pen = self._pen, last
        return self.palette.switch(pen, first) + text


@lru_cache(maxsize=16384)
def move_to(x: int, y: int) -> str:
    return f"\x1b[{y + 1};{x + 1}H"


@shared(64)
def _unpainted(width: int, height: int) -> Picture:
    return Picture(width, height, NO_INK)


def _change(
    old: Picture, new: Picture, left: int, top: int, palette: Palette, is_ascii: bool
) -> tuple[int, str, int]:
    """The ink that it starts with, the text, and the ink that it leaves.

    It goes one ink at a time, because moving the cursor costs fewer bytes than a colour.
    """
    texts, inks = new.read()
    runs = defaultdict(list)
    for run in _RUN.finditer(_flags(old, new)):
        runs[inks[run.start()]].append(run.span())
    runs.pop(chr(NO_INK), None)
    if not runs:
        return 0, "", 0
    stride, order = new.width + 1, sorted(runs)
    # Terminals disagree on how far a cluster moves the cursor.
    reach = 0 if new.clusters else len(_MOVES_RIGHT)
    out: list[str] = []
    add = out.extend if new.clusters else out.append
    pen = first = ord(order[0])
    for code in order:
        out.append(palette.switch(pen, pen := ord(code)))
        cursor = -stride
        for start, end in runs[code]:
            gap, x = start - cursor, start % stride
            is_same_row = gap < reach and gap <= x
            out.append(
                _MOVES_RIGHT[gap] if is_same_row else move_to(left + x, top + start // stride)
            )
            add(texts[start:end])  # type: ignore[arg-type]
            cursor = end
    text = "".join(out)
    return first, to_ascii(text) if is_ascii else text, pen


# Fewer patches of larger pictures are kept, so that no size of window can use up the memory.
_kept_small = lru_cache(maxsize=16384)(_change)
_kept_medium = lru_cache(maxsize=1024)(_change)
_kept_large = lru_cache(maxsize=384)(_change)


def _flags(old: Picture, new: Picture) -> bytes:
    """Each picture is read as one long number, so that no loop here runs once for each cell."""
    size, number = len(new.cells), int.from_bytes
    cells = number(new.cells, "little")
    changed = cells ^ number(old.cells, "little")
    changed |= changed >> 16
    changed |= changed >> 8  # A cell's first byte now stands for all four.
    flags = bytearray(changed.to_bytes(size, "little")[::4].translate(_CHANGED))
    for index, text in new.clusters.items():
        flags[index] |= text != old.clusters.get(index)
    fores, backs = number(new.cells[2::4]), number(new.cells[3::4])
    edges = ((fores ^ fores >> 8) | (backs ^ backs >> 8)).to_bytes(len(flags))
    return (number(flags) | number(edges.translate(_NEW_INK))).to_bytes(len(flags))
