"""A card table at night under one lamp, at each colour depth. An ink is a style's small number."""

from enum import Enum
from functools import cache
from typing import NamedTuple

from rich.color import Color
from rich.style import Style

from moth_tui.contract.terminal import Depth


class Hue(Enum):
    """True colour, its stand-in among 256, and among 16."""

    NIGHT = "#14111f", 233, 0
    PANEL = "#252038", 235, 0
    EDGE = "#4f4775", 60, 8
    MUTED = "#9790b5", 103, 7
    TEXT = "#e4e0f2", 254, 7
    WHITE = "#ffffff", 231, 15
    LAMP = "#ffc857", 221, 11
    EMBER = "#b9812b", 172, 3
    GLOW = "#43321a", 237, 0
    ALARM = "#d42f45", 160, 1
    CORAL = "#ff8a8a", 210, 9
    GREEN = "#79dd9b", 114, 10
    MOSS = "#1b5a43", 22, 2
    SKY = "#7cc4ff", 117, 14
    BACK = "#6a55b8", 61, 5
    SOOT = "#241c2e", 234, 0
    CREAM = "#f6eed8", 230, 15
    FRAME = "#a3957a", 144, 8
    SPIDER = "#cdb0f5", 183, 13
    MOSQUITO = "#ffa9b4", 217, 9
    COCKROACH = "#f2b56e", 215, 11
    ANT = "#b1dd8b", 150, 10
    MOTH = "#39446b", 24, 4
    WING = "#d6dcf5", 189, 15
    ONE = "#1f62c4", 26, 4
    TWO = "#17794a", 28, 2
    THREE = "#b3550a", 130, 3
    FOUR = "#c22542", 161, 1
    FIVE = "#7639c2", 91, 5

    __hash__ = object.__hash__  # Enum's own is slow, and inks are looked up on every frame.


class _Ink(NamedTuple):
    fore: Hue
    back: Hue
    bold: bool
    loud: bool
    """Shown in reverse where there is no colour."""


INKS = 127
"""Inks are numbered below this, which leaves a byte's top bit free."""
_specs: list[_Ink] = []


@cache
def _number(spec: _Ink) -> int:
    assert len(_specs) < INKS
    _specs.append(spec)
    return len(_specs) - 1


@cache
def ink(fore: Hue, back: Hue = Hue.NIGHT, *, bold: bool = False, loud: bool = False) -> int:
    return _number(_Ink(fore, back, bold, loud))


TEXT = ink(Hue.TEXT)
MUTED = ink(Hue.MUTED)
EDGE = ink(Hue.EDGE)
STRONG = ink(Hue.WHITE, bold=True)
LAMP = ink(Hue.LAMP, bold=True)
GOOD = ink(Hue.GREEN, bold=True)
BAD = ink(Hue.CORAL, bold=True)
CHAT = ink(Hue.SKY)
CHOSEN = ink(Hue.SOOT, Hue.LAMP, bold=True, loud=True)
TO_ACT = ink(Hue.SOOT, Hue.GREEN, bold=True, loud=True)
BUTTON = ink(Hue.TEXT, Hue.PANEL)
ALARM = ink(Hue.WHITE, Hue.ALARM, bold=True, loud=True)


@cache
def ground_of(number: int) -> str:
    """A sort key that keeps inks on one background together."""
    fore, back, bold, loud = _specs[number]
    return f"{back.name} {bold} {loud} {fore.name}"


def _colour(hue: Hue, depth: Depth) -> Color:
    true, indexed, basic = hue.value
    if depth is Depth.TRUE:
        return Color.parse(true)
    return Color.from_ansi(indexed if depth is Depth.INDEXED else basic)


@cache
def style(number: int, depth: Depth) -> Style:
    """Already reduced to the depth, so that no cache can carry one client's colours to another."""
    fore, back, bold, loud = _specs[number]
    if depth is Depth.MONO:
        return Style(bold=bold or None, reverse=loud or None)
    # On many 16-colour terminals bold black is grey.
    bold = bold and not (depth is Depth.BASIC and fore is Hue.SOOT)
    return Style(color=_colour(fore, depth), bgcolor=_colour(back, depth), bold=bold or None)


@cache
def switch(old: int | None, new: int, depth: Depth) -> str:
    """The shortest escape sequence that changes one ink for another."""
    before, after = None if old is None else style(old, depth), style(new, depth)
    codes = []
    # A VT100 can turn attributes off only all together.
    if before is None or (depth is Depth.MONO and before != after):
        before, codes = Style(), ["0"]
    if after.bold != before.bold:
        codes.append("1" if after.bold else "22")
    if after.reverse:
        codes += ["7"] * (after != before)
    if after.color is not None and after.color != before.color:
        codes += after.color.get_ansi_codes()
    if after.bgcolor is not None and after.bgcolor != before.bgcolor:
        codes += after.bgcolor.get_ansi_codes(foreground=False)
    return f"\x1b[{';'.join(codes)}m" if codes else ""
