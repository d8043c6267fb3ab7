import random

import pyte
import pytest

from moth_tui.terminal import Depth, Terminal
from moth_tui.text import width
from moth_tui.ui import palette
from moth_tui.ui.output import patch, strips, to_ascii
from moth_tui.ui.picture import Picture

_WORDS = ["moth", "蛾の王", "🦋", "é", "a", "  ", "╭──╮", "[red]"]
_INKS = [palette.TEXT, palette.ALARM, palette.LAMP, palette.CHOSEN]
_UNPAINTED = Picture(20, 3, 255)


def scribble(rng):
    picture = Picture(20, 3)
    for _ in range(rng.randrange(12)):
        picture.put(rng.randint(-3, 21), rng.randint(-1, 3), rng.choice(_WORDS), rng.choice(_INKS))
    return picture


def shown(*patches):
    screen = pyte.Screen(21, 3)
    pyte.Stream(screen).feed("".join(patches))
    return [[screen.buffer[y][x] for x in range(20)] for y in range(3)]


@pytest.mark.parametrize("depth", Depth)
def test_a_patch_leaves_the_screen_as_a_full_paint_would(depth):
    rng, terminal = random.Random(depth), Terminal(depth)
    for _ in range(100):
        old, new = scribble(rng), scribble(rng)
        patched = shown(patch(_UNPAINTED, old, 0, 0, terminal), patch(old, new, 0, 0, terminal))
        assert patched == shown(patch(_UNPAINTED, new, 0, 0, terminal))


@pytest.mark.parametrize("is_ascii", [False, True])
def test_rows_keep_their_width_whatever_overlaps(is_ascii):
    rng = random.Random(1)
    for _ in range(200):
        rows = strips(scribble(rng), Terminal(ascii=is_ascii))
        assert [width(row.text) for row in rows] == [20] * 3


def test_equal_pictures_cost_no_bytes():
    assert patch(scribble(random.Random(2)), scribble(random.Random(2)), 0, 0, Terminal()) == ""


def test_ascii_keeps_what_it_can():
    assert to_ascii("╭─╮ Zoë 蛾") == "+-+ Zoe ??"
