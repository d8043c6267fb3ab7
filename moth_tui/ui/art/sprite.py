"""Pixel art for a terminal: two square pixels to a cell, drawn with half blocks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from moth_tui.ui.art.roles import Role

CLEAR = "."
TINT = "#"
"""A pixel whose colour is chosen when it is drawn, such as a player's own."""
PAINTS = {
    "k": Role.OUTLINE,
    "w": Role.SHINE,
    "f": Role.FUR,
    "F": Role.FUR_SHADE,
    "i": Role.WING,
    "m": Role.WING_MARK,
    "s": Role.SHELL,
    "S": Role.SHELL_SHADE,
    "c": Role.CHITIN,
    "C": Role.CHITIN_SHADE,
    "u": Role.UNIFORM,
    "r": Role.BLOOD,
    "p": Role.BLUSH,
    "g": Role.GOLD,
    "G": Role.GOLD_SHADE,
    "v": Role.SILVER,
    "z": Role.BRONZE,
}
_HALVES = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


class Cell(NamedTuple):
    x: int
    y: int
    char: str
    fore: Role
    back: Role


@dataclass(frozen=True)
class Sprite:
    pixels: tuple[str, ...]
    """Rows of the letters in PAINTS."""
    lines: tuple[str, ...] = ()
    """The same thing drawn in ASCII, no larger. Without it, the silhouette is used."""
    holes: str = ""
    """The paints that are left out of the silhouette, so that eyes and markings still show."""

    @property
    def width(self) -> int:
        return len(self.pixels[0])

    @property
    def height(self) -> int:
        """In cells."""
        return (len(self.pixels) + 1) // 2

    def cells(self, ground: Role, tint: Role = Role.STRONG) -> Iterator[Cell]:
        """For a terminal with colour. Cells that are wholly clear are left out."""
        paints = PAINTS | {CLEAR: ground, TINT: tint}
        for y, row in enumerate(self._pairs()):
            for x, (top, bottom) in enumerate(row):
                if top == bottom == CLEAR:
                    continue
                # The ground is only ever a background, since it may be the terminal's default.
                if top == bottom:
                    yield Cell(x, y, "█", paints[top], ground)
                elif top == CLEAR:
                    yield Cell(x, y, "▄", paints[bottom], ground)
                else:
                    yield Cell(x, y, "▀", paints[top], paints[bottom])

    @property
    def mono(self) -> tuple[str, ...]:
        """For a terminal without colour. A small silhouette of many paints would be a blot."""
        is_blot = self.height <= 3 and len(set("".join(self.pixels)) - {CLEAR}) > 1
        return self.ascii if is_blot and self.lines else self._silhouette()

    def _silhouette(self) -> tuple[str, ...]:
        blank = CLEAR + self.holes
        return tuple(
            "".join(_HALVES[top not in blank, bottom not in blank] for top, bottom in row)
            for row in self._pairs()
        )

    @property
    def ascii(self) -> tuple[str, ...]:
        """Of the sprite's own size."""
        if not self.lines:
            return tuple(row.translate(str.maketrans("▀▄█", '"o#')) for row in self._silhouette())
        above = (self.height - len(self.lines)) // 2
        rows = [""] * above + list(self.lines) + [""] * (self.height - len(self.lines) - above)
        widest = max(map(len, rows))
        return tuple(row.ljust(widest).center(self.width) for row in rows)

    def _pairs(self) -> Iterator[Iterable[tuple[str, str]]]:
        tops, bottoms = self.pixels[::2], self.pixels[1::2]
        for top, bottom in zip_longest(tops, bottoms, fillvalue=CLEAR * self.width):
            yield zip(top, bottom, strict=True)


def sheet(drawing: str, holes: str = "") -> tuple[Sprite, ...]:
    """Sprites drawn side by side: their pixels, a blank line, and then their ASCII beneath."""
    pixels, _, beneath = drawing.strip("\n").partition("\n\n")
    sprites, left = [], 0
    for rows in zip(*(line.split() for line in pixels.splitlines()), strict=True):
        right = left + len(rows[0])
        lines = tuple(line[left:right].ljust(right - left) for line in beneath.splitlines())
        sprites.append(Sprite(rows, lines, holes))
        left = right + 1
    return tuple(sprites)


def fitting(sizes: Sequence[Sprite], width: int, height: int) -> Sprite | None:
    """The largest that fits in so many cells. Sizes are always listed smallest first."""
    return next((s for s in reversed(sizes) if s.width <= width and s.height <= height), None)


@cache
def enlarged(sprite: Sprite) -> Sprite:
    """Twice the size, with its stair steps smoothed by the Scale2x rule."""
    edge = CLEAR * (sprite.width + 2)
    grid = [edge, *(CLEAR + row + CLEAR for row in sprite.pixels), edge]

    def quarter(x: int, y: int, dx: int, dy: int) -> str:
        beside, over = grid[y][x + dx], grid[y + dy][x]
        is_corner = beside == over and beside not in (grid[y][x - dx], grid[y - dy][x])
        return beside if is_corner else grid[y][x]

    rows = (
        "".join(quarter(x, y, dx, dy) for x in range(1, sprite.width + 1) for dx in (-1, 1))
        for y in range(1, len(sprite.pixels) + 1)
        for dy in (-1, 1)
    )
    return Sprite(tuple(rows), sprite.lines, sprite.holes)
