from itertools import combinations, product
from math import dist

import pytest
from rich.terminal_theme import TerminalTheme
from textual.color import Color, rgb_to_lab

from moth_tui.contract.records import Settings
from moth_tui.contract.terminal import Depth
from moth_tui.ui.art.roles import GROUNDS, NUMBERS, SEATS, TEXTS, Role, dimmed
from moth_tui.ui.art.themes import CONTRAST, DARK, LIGHT, TERMINAL, THEMES, theme_named
from tests.support.pictures import TANGO

ON_BLACK = TerminalTheme((0, 0, 0), TANGO[7], TANGO[:8], TANGO[8:])
ON_WHITE = TerminalTheme((255, 255, 255), TANGO[0], TANGO[:8], TANGO[8:])

INSECT_CARDS = (Role.SPIDER_CARD, Role.MOSQUITO_CARD, Role.COCKROACH_CARD, Role.ANT_CARD)
WORDS = list(product(TEXTS, GROUNDS))
LABELS = [
    *product([Role.ON_FILL], (Role.CHOSEN, Role.TO_ACT, Role.RACE)),
    (Role.ON_ALARM, Role.ALARM),
    *product([Role.ON_FILL], (Role.GOLD, Role.SILVER, Role.BRONZE)),
    *product(NUMBERS, [Role.CARD]),
    *product([Role.ON_CARD], (Role.CARD, *INSECT_CARDS)),
    *product([Role.ON_DARK_CARD], (Role.MOTH_CARD, Role.CARD_BACK)),
]
# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
EYES = {
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}


def linear(theme, paint, depth, terminal=ON_BLACK, is_text=True):
    rgb = theme.colour(paint, depth).get_truecolor(terminal, is_text).normalized
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb]


def weighted(weights, rgb):
    return sum(weight * part for weight, part in zip(weights, rgb, strict=True))


def luminance(*colour):
    return weighted((0.2126, 0.7152, 0.0722), linear(*colour))


def too_faint(theme, pairs, depth, least, terminal=ON_BLACK):
    """The pairs whose WCAG contrast ratio is under `least`."""
    ratios = {}
    for fore, back in pairs:
        text = luminance(theme, fore, depth, terminal)
        ground = luminance(theme, back, depth, terminal, False)
        ratios[fore, back] = round((max(text, ground) + 0.05) / (min(text, ground) + 0.05), 2)
    return {pair: ratio for pair, ratio in ratios.items() if ratio < least}


def as_seen(role, depth, eye):
    rgb = linear(CONTRAST, role, depth)
    seen = (min(1, max(0, weighted(row, rgb))) for row in EYES[eye])
    return rgb_to_lab(Color(*(round(255 * part ** (1 / 2.2)) for part in seen)))


def by_name(value):
    return getattr(value, "name", None)


@pytest.mark.parametrize("depth", [Depth.TRUE, Depth.INDEXED], ids=by_name)
@pytest.mark.parametrize(
    ("theme", "least"), [(DARK, 4.5), (LIGHT, 4.5), (CONTRAST, 7)], ids=by_name
)
def test_text_meets_wcag_on_every_ground(theme, least, depth):
    # The 256 have no green darker than this one, so only the banner's own words go on it.
    pairs = [(f, b) for f, b in WORDS if b is not Role.GOOD_GROUND or f in (Role.TEXT, Role.STRONG)]
    assert not too_faint(theme, (WORDS if depth is Depth.TRUE else pairs) + LABELS, depth, least)


@pytest.mark.parametrize("theme", THEMES, ids=by_name)
def test_text_can_be_read_in_sixteen_colours(theme):
    assert not too_faint(theme, WORDS + LABELS, Depth.BASIC, 3)


def test_the_terminals_own_colours_can_be_read_on_a_white_background_too():
    assert not too_faint(TERMINAL, LABELS, Depth.TRUE, 3, ON_WHITE)
    assert not too_faint(TERMINAL, WORDS, Depth.TRUE, 2.5, ON_WHITE)


def test_the_terminal_theme_brings_no_colour_of_its_own():
    colours = [TERMINAL.colour(p, Depth.TRUE) for role in Role for p in (role, dimmed(role))]
    assert all(colour.is_default or colour.number < 16 for colour in colours)
    assert TERMINAL.colour(Role.PAGE, Depth.TRUE).is_default


@pytest.mark.parametrize("depth", [Depth.TRUE, Depth.INDEXED, Depth.BASIC], ids=by_name)
@pytest.mark.parametrize("theme", THEMES, ids=by_name)
def test_the_dimmed_table_is_darker_and_can_still_be_read(theme, depth):
    assert luminance(theme, dimmed(Role.CARD), depth) < 0.8 * luminance(theme, Role.CARD, depth)
    on_table = product(TEXTS, (Role.PAGE, Role.PANEL, Role.FELT))
    assert not too_faint(theme, [(dimmed(f), dimmed(b)) for f, b in on_table], depth, 3)


@pytest.mark.parametrize("eye", EYES)
@pytest.mark.parametrize("depth", [Depth.TRUE, Depth.INDEXED], ids=by_name)
def test_high_contrast_keeps_colours_apart_for_colour_blind_players(depth, eye):
    groups = (
        (Role.GOOD, Role.BAD, Role.ACCENT),
        (Role.CHOSEN, Role.TO_ACT, Role.RACE, Role.ALARM),
        (Role.CARD, Role.MOTH_CARD, *INSECT_CARDS),
        SEATS,
    )
    pairs = [pair for group in groups for pair in combinations(group, 2)]
    gaps = {pair: dist(*(as_seen(role, depth, eye) for role in pair)) for pair in pairs}
    assert not {pair: round(gap) for pair, gap in gaps.items() if gap < 15}


def test_a_theme_is_found_by_its_stored_name_and_an_unknown_one_is_dark():
    assert [theme_named(theme.name) for theme in THEMES] == list(THEMES)
    assert theme_named(Settings().theme) is theme_named("sepia") is DARK
