import random
from itertools import pairwise

import pyte
import pytest
from rich.console import Console

from moth_tui.contract.terminal import Depth, Terminal
from moth_tui.ui import palette
from moth_tui.ui.output import Patcher, strips, to_ascii, unpainted
from moth_tui.ui.picture import Picture
from moth_tui.words.text import width

_WORDS = ["moth", "蛾の王", "🦋", "e\u0331", "a", "  ", "╭──╮", "[red]"]
_INKS = [palette.TEXT, palette.ALARM, palette.LAMP, palette.CHOSEN]
_UNPAINTED = unpainted(20, 3)


def scribble(rng):
    picture = Picture(20, 3)
    for _ in range(rng.randrange(12)):
        picture.put(rng.randint(-3, 21), rng.randint(-1, 3), rng.choice(_WORDS), rng.choice(_INKS))
    return picture


def painted(depth, *pictures):
    screen, patcher = pyte.Screen(21, 3), Patcher(Terminal(depth))
    for old, new in pairwise((_UNPAINTED, *pictures)):
        pyte.Stream(screen).feed(patcher.patch(old, new, 0, 0))
    return [[screen.buffer[y][x] for x in range(20)] for y in range(3)]


def as_textual_paints(depth, picture):
    screen, console = pyte.Screen(21, 3), Console(color_system="truecolor")
    rows = (strip.render(console) for strip in strips(picture, Terminal(depth)))
    pyte.Stream(screen).feed("\r\n".join(rows))
    return [[screen.buffer[y][x] for x in range(20)] for y in range(3)]


@pytest.mark.parametrize("depth", Depth)
def test_patches_leave_the_screen_as_a_full_paint_would(depth):
    rng = random.Random(depth)
    for _ in range(100):
        old, new = scribble(rng), scribble(rng)
        assert painted(depth, old, new) == as_textual_paints(depth, new)


@pytest.mark.parametrize("is_ascii", [False, True])
def test_rows_keep_their_width_whatever_overlaps(is_ascii):
    rng = random.Random(1)
    for _ in range(200):
        rows = strips(scribble(rng), Terminal(ascii=is_ascii))
        assert [width(row.text) for row in rows] == [20] * 3


def test_equal_pictures_cost_no_bytes():
    twins = scribble(random.Random(2)), scribble(random.Random(2))
    assert Patcher(Terminal()).patch(*twins, 0, 0) == ""


def test_ascii_keeps_what_it_can():
    assert to_ascii("╭─╮ Zoë 蛾") == "+-+ Zoe ??"
