"""Pictures as Textual strips, and the change between two pictures as escape sequences."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import ne, or_

from rich.cells import get_character_cell_size
from rich.segment import Segment
from textual.strip import Strip

from moth_tui.terminal import Terminal
from moth_tui.ui.palette import style, switch
from moth_tui.ui.picture import Picture

_SAME_INK = re.compile(rb"(.)\1*", re.DOTALL)
# Changed cells, with gaps between them that are cheaper to write again than to jump.
_CHANGED = re.compile(rb"\x01+(?:\x00{1,4}\x01+)*")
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


def strips(picture: Picture, terminal: Terminal) -> list[Strip]:
    rows: list[Strip] = []
    for cells, inks in zip(picture.cells, picture.inks, strict=True):
        segments = []
        for run in _SAME_INK.finditer(inks):
            text = "".join(cells[run.start() : run.end()])
            ink = style(inks[run.start()], terminal.depth)
            segments.append(Segment(to_ascii(text) if terminal.ascii else text, ink))
        rows.append(_PassingStrip(segments, picture.width))
    return rows


@lru_cache(maxsize=64)
def patch(old: Picture, new: Picture, left: int, top: int, terminal: Terminal) -> str:
    """What turns `old` into `new` on a screen. Everyone at a table shares the pile's patch."""
    out = []
    depth, pen = terminal.depth, None
    rows = zip(old.cells, old.inks, new.cells, new.inks, strict=True)
    for y, (old_cells, old_inks, cells, inks) in enumerate(rows, top + 1):
        if inks == old_inks:
            if cells == old_cells:
                continue
            changed = bytes(map(ne, cells, old_cells))
        else:
            changed = bytes(map(or_, map(ne, cells, old_cells), map(ne, inks, old_inks)))
        for span in _CHANGED.finditer(changed):
            start, end = span.span()
            start -= not cells[start]
            out.append(f"\x1b[{y};{left + start + 1}H")
            for run in _SAME_INK.finditer(inks, start, end):
                first, last = run.span()
                out += switch(pen, inks[first], depth), "".join(cells[first:last])
                pen = inks[first]
    text = "".join(out) + "\x1b[0m" if out else ""
    return to_ascii(text) if terminal.ascii else text
