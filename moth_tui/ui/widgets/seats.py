"""The other players: their cards, their rustles, and the lamp's beam between them."""

from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Size

from moth_tui.game.views import Sight
from moth_tui.ui.art import inks
from moth_tui.ui.art.roles import Role
from moth_tui.ui.canvas.palette import ink
from moth_tui.ui.canvas.pane import Pane
from moth_tui.ui.canvas.picture import DASHED, DOUBLE, HEAVY, ROUND, Picture
from moth_tui.words import text

_BOX_HEIGHT = 4
_WIDEST = 28
_EMBER = ink(Role.BEAM_EDGE)
_UNLIT_INKS, _LIT_INKS = (
    (ink(Role.MUTED, ground), ink(Role.STRONG, ground, bold=True))
    for ground in (Role.PAGE, Role.GLOW)
)


Speech = tuple[int, str]
"""A box's position, and what its player said."""


class Light(IntEnum):
    NONE = auto()
    AIMED = auto()
    """The lamp is on its way here, or points here while it is out."""
    LIT = auto()


class SeatFace(NamedTuple):
    """All of a seat's box that does not name anyone, and so is drawn once for every table."""

    tag: str
    cards: int
    is_guard: bool
    light: Light
    rustle: int | None
    """The frame of the rustle's animation."""
    sight: Sight | None
    gets_gift: bool


class SeatBox(NamedTuple):
    name: str
    total: int
    is_awaited: bool
    face: SeatFace


class Beam(NamedTuple):
    """Between two boxes, by position; None is the viewer, at the bottom of the screen."""

    source: int | None
    target: int | None
    landed: bool


class Seats(NamedTuple):
    boxes: tuple[SeatBox, ...]
    beam: Beam | None
    speech: Speech | None


class SeatsPane(Pane[Seats]):
    def draw(self, size: Size, value: Seats) -> Picture:
        (boxes, beam, speech), picture = value, Picture(*size, _EMBER)
        pitch = min(_WIDEST, size.width // len(boxes))
        width = pitch - (pitch > 15)
        left = (size.width - pitch * (len(boxes) - 1) - width) // 2
        columns = range(left, left + pitch * len(boxes), pitch)
        for key, x, box in zip("12345", columns, boxes, strict=False):
            _draw_box(picture, x, width, key, box, beam is None)
            picture.spot(x, 0, width, _BOX_HEIGHT, f"seat:{key}")
        middles: dict[int | None, int] = {i: x + width // 2 for i, x in enumerate(columns)}
        middles[None] = size.width // 2
        if beam is not None:
            _draw_beam(picture, middles[beam.source], middles[beam.target], beam)
        if speech is not None:
            _draw_speech(picture, middles[speech[0]], speech[1])
        return picture


def _draw_box(picture: Picture, x: int, width: int, key: str, box: SeatBox, is_dark: bool) -> None:
    name, total, is_awaited, face = box
    muted, strong = _LIT_INKS if face.light is Light.LIT else _UNLIT_INKS
    picture.paste(x, 0, _box(width, face, face.is_guard and is_dark))
    picture.put(x + 1, 0, key, muted)
    title = text.cut(f"{'▶' if is_awaited else ' '}{name} ", width - 3)
    picture.put(x + 2, 0, title, inks.TO_ACT if is_awaited else strong)
    picture.right(x + width - 1, _BOX_HEIGHT - 1, f" {total} pt ", muted)


def _draw_speech(picture: Picture, middle: int, said: str) -> None:
    words = f" {text.cut(said, 30)} "
    x = max(0, min(middle - text.width(words) // 2, picture.width - text.width(words)))
    picture.put(x, picture.height - 1, words, ink(Role.ON_FILL, Role.RACE))


def _draw_beam(picture: Picture, source: int, target: int, beam: Beam) -> None:
    y, ember = _BOX_HEIGHT, _EMBER
    end = target if beam.landed else (source + target) // 2
    picture.put(min(source, end), y, ("· " * picture.width)[: abs(source - end)], ember)
    picture.put(source, y, "☼", ember)
    arrow = "▒▒▒" if not beam.landed else " ▼ " if beam.target is None else " ▲ "
    core = inks.CHOSEN if beam.landed else ember
    picture.spans(end - 4, y, (("░▒▓", ember), (arrow, core), ("▓▒░", ember)))


@lru_cache(maxsize=1024)
def _box(width: int, seat: SeatFace, is_dark: bool) -> Picture:
    ground = Role.GLOW if seat.light is Light.LIT else Role.PAGE
    if seat.light is Light.LIT:
        frame, edge = DOUBLE, Role.ACCENT
    elif seat.light is Light.AIMED:
        frame, edge = DASHED, Role.ACCENT
    else:
        frame, edge = (HEAVY, Role.GOOD) if seat.gets_gift else (ROUND, Role.EDGE)
    picture = Picture(width, _BOX_HEIGHT)
    picture.box(0, 0, width, _BOX_HEIGHT, ink(edge, ground), frame)
    if seat.tag and len(seat.tag) + 10 < width:
        picture.put(1, _BOX_HEIGHT - 1, f" {seat.tag} ", ink(Role.MUTED, ground))

    inner, room = 1 + (width > 15), width - 2 - 2 * (width > 15)
    wordings, tone = _doing(seat, is_dark, ground)
    picture.put(inner, 1, next((w for w in wordings if len(w) <= room), ""), tone)
    backs = "▌" * min(seat.cards, room - 3)
    if seat.rustle is not None:
        backs = ("▞▚" * room)[seat.rustle :][: len(backs)]
    hue = Role.SPIDER_CARD if seat.rustle is None else Role.BAD
    count = ink(Role.BAD, ground, bold=True) if seat.cards <= 2 else ink(hue, ground)
    picture.spans(inner, 2, ((backs, ink(hue, ground)), (f" {seat.cards}", count)))
    return picture


def _doing(seat: SeatFace, is_dark: bool, ground: Role) -> tuple[tuple[str, ...], int]:
    """Wordings from the longest to the shortest, and their ink."""
    if seat.sight is Sight.CARD:
        return (" a card slips! ", " a card! "), inks.ALARM
    if seat.sight is Sight.EMPTY_HANDS:
        return ("empty hands", "empty"), ink(Role.GOOD, ground, bold=True)
    if seat.rustle is not None:
        return ("~ rustle ~",), ink(Role.BAD, ground, bold=True)
    if seat.gets_gift:
        return ("gets the card", "gets it"), ink(Role.GOOD, ground, bold=True)
    if seat.is_guard:
        eyes = "-.-" if is_dark else "O.O"
        return (f"\\({eyes})/ GUARD", f"({eyes}) GUARD", "GUARD"), ink(
            Role.ACCENT, ground, bold=True
        )
    if seat.light is Light.LIT:
        return ("in the lamp", "lit"), ink(Role.ACCENT, ground)
    return ("aimed at",) * (seat.light is Light.AIMED), ink(Role.MUTED, ground)
