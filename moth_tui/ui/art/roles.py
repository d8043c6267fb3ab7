"""What a colour is for. Widgets and sprites name roles, and a theme gives each role its colour."""

from enum import IntEnum, auto
from typing import NamedTuple


class Role(IntEnum):
    """Small numbers, so that a picture can hold a role in a byte. They are never stored."""

    PAGE = 0
    TEXT = 1

    # Any text role can be read on the page and on any of these grounds.
    PANEL = auto()
    GLOW = auto()
    """Behind whatever the lamp lights."""
    GOOD_GROUND = auto()

    MUTED = auto()
    STRONG = auto()
    ACCENT = auto()
    GOOD = auto()
    BAD = auto()
    CHAT = auto()
    SEAT_1 = auto()
    SEAT_2 = auto()
    SEAT_3 = auto()
    SEAT_4 = auto()
    SEAT_5 = auto()

    # These are for lines and shapes, and are too faint for words.
    EDGE = auto()
    FELT = auto()
    """Of the text roles, only STRONG can be read on it."""
    RAIL = auto()
    """The table's rim."""
    BEAM = auto()
    HALF_BEAM = auto()
    """The felt at the beam's soft edge."""
    BEAM_EDGE = auto()

    # Buttons and cues are filled with these. ON_FILL is read on all but ALARM.
    CHOSEN = auto()
    TO_ACT = auto()
    RACE = auto()
    ON_FILL = auto()
    ALARM = auto()
    ON_ALARM = auto()

    CARD = auto()
    CARD_EDGE = auto()
    ONE = auto()
    TWO = auto()
    THREE = auto()
    FOUR = auto()
    FIVE = auto()
    SPIDER_CARD = auto()
    MOSQUITO_CARD = auto()
    COCKROACH_CARD = auto()
    ANT_CARD = auto()
    ON_CARD = auto()
    MOTH_CARD = auto()
    CARD_BACK = auto()
    ON_DARK_CARD = auto()
    """Read on MOTH_CARD and CARD_BACK."""

    # The paints of the sprites.
    OUTLINE = auto()
    SHINE = auto()
    FUR = auto()
    FUR_SHADE = auto()
    WING = auto()
    WING_MARK = auto()
    SHELL = auto()
    SHELL_SHADE = auto()
    CHITIN = auto()
    CHITIN_SHADE = auto()
    UNIFORM = auto()
    BLOOD = auto()
    BLUSH = auto()
    GOLD = auto()
    GOLD_SHADE = auto()
    SILVER = auto()
    BRONZE = auto()
    FACE_1 = auto()
    FACE_2 = auto()
    FACE_3 = auto()
    FACE_4 = auto()
    FACE_5 = auto()


class Dimmed(NamedTuple):
    """A role as it looks when the lamp is out."""

    role: Role


Paint = Role | Dimmed

SEATS = (Role.SEAT_1, Role.SEAT_2, Role.SEAT_3, Role.SEAT_4, Role.SEAT_5)
TINTS = (Role.FACE_1, Role.FACE_2, Role.FACE_3, Role.FACE_4, Role.FACE_5)
NUMBERS = (Role.ONE, Role.TWO, Role.THREE, Role.FOUR, Role.FIVE)
GROUNDS = (Role.PAGE, Role.PANEL, Role.GLOW, Role.GOOD_GROUND)
TEXTS = (Role.TEXT, Role.MUTED, Role.STRONG, Role.ACCENT, Role.GOOD, Role.BAD, Role.CHAT, *SEATS)
REVERSED = frozenset((Role.CHOSEN, Role.TO_ACT, Role.RACE, Role.ALARM))
"""The backgrounds that are shown in reverse video where there is no colour."""


def dimmed(paint: Paint) -> Dimmed:
    return paint if isinstance(paint, Dimmed) else Dimmed(paint)
