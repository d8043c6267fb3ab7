"""The other players: their cards, their rustles, and the lamp's beam between them."""

from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Size

from moth_tui.game.views import Sight
from moth_tui.ui import palette
from moth_tui.ui.palette import Hue, ink
from moth_tui.ui.picture import DASHED, DOUBLE, HEAVY, ROUND, Picture
from moth_tui.ui.widgets.pane import Pane
from moth_tui.words import text

_BOX_HEIGHT = 4
_WIDEST = 28
_EMBER = ink(Hue.EMBER)
_UNLIT_INKS, _LIT_INKS = (
    (ink(Hue.MUTED, ground), ink(Hue.WHITE, ground, bold=True)) for ground in (Hue.NIGHT, Hue.GLOW)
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


class SeatsPane(Pane):
    """Every player sees the seats in another order, so each has a `SeatsDrawer`."""


class SeatsDrawer:
    """Draws over its last picture, because most moves change little of two boxes."""

    def __init__(self) -> None:
        self._picture = Pane.picture
        self._boxes: tuple[SeatBox | None, ...] = ()
        self._setting: object = None

    def __call__(
        self, size: Size, boxes: tuple[SeatBox, ...], beam: Beam | None, speech: Speech | None
    ) -> Picture:
        setting = size, beam, speech
        if setting == self._setting and boxes == self._boxes:
            return self._picture
        pitch = min(_WIDEST, size.width // len(boxes))
        width = pitch - (pitch > 15)
        left = (size.width - pitch * (len(boxes) - 1) - width) // 2
        columns = range(left, left + pitch * len(boxes), pitch)
        is_afresh = setting != self._setting or speech is not None
        picture = Picture(*size, _EMBER) if is_afresh else self._picture.copy()
        before = (None,) * len(boxes) if is_afresh else self._boxes
        for key, x, box, old in zip("12345", columns, boxes, before, strict=False):
            if box != old:
                _draw_box(picture, x, width, key, box, beam is None)
            if is_afresh:
                picture.spot(x, 0, width, _BOX_HEIGHT, key)
        if is_afresh:
            middles: dict[int | None, int] = {i: x + width // 2 for i, x in enumerate(columns)}
            middles[None] = size.width // 2
            if beam is not None:
                _draw_beam(picture, middles[beam.source], middles[beam.target], beam)
            if speech is not None:
                _draw_speech(picture, middles[speech[0]], speech[1])
        self._picture, self._boxes, self._setting = picture, boxes, setting
        return picture


def _draw_box(picture: Picture, x: int, width: int, key: str, box: SeatBox, is_dark: bool) -> None:
    name, total, is_awaited, face = box
    muted, strong = _LIT_INKS if face.light is Light.LIT else _UNLIT_INKS
    picture.paste(x, 0, _box(width, face, face.is_guard and is_dark))
    picture.put(x + 1, 0, key, muted)
    title = text.cut(f"{'▶' if is_awaited else ' '}{name} ", width - 3)
    picture.put(x + 2, 0, title, palette.TO_ACT if is_awaited else strong)
    picture.right(x + width - 1, _BOX_HEIGHT - 1, f" {total} pt ", muted)


def _draw_speech(picture: Picture, middle: int, said: str) -> None:
    words = f" {text.cut(said, 30)} "
    x = max(0, min(middle - text.width(words) // 2, picture.width - text.width(words)))
    picture.put(x, picture.height - 1, words, ink(Hue.SOOT, Hue.SKY, loud=True))


def _draw_beam(picture: Picture, source: int, target: int, beam: Beam) -> None:
    y, ember = _BOX_HEIGHT, _EMBER
    end = target if beam.landed else (source + target) // 2
    picture.put(min(source, end), y, ("· " * picture.width)[: abs(source - end)], ember)
    picture.put(source, y, "☼", ember)
    arrow = "▒▒▒" if not beam.landed else " ▼ " if beam.target is None else " ▲ "
    core = palette.CHOSEN if beam.landed else ember
    picture.spans(end - 4, y, (("░▒▓", ember), (arrow, core), ("▓▒░", ember)))


@lru_cache(maxsize=1024)
def _box(width: int, seat: SeatFace, is_dark: bool) -> Picture:
    ground = Hue.GLOW if seat.light is Light.LIT else Hue.NIGHT
    if seat.light is Light.LIT:
        frame, edge = DOUBLE, Hue.LAMP
    elif seat.light is Light.AIMED:
        frame, edge = DASHED, Hue.LAMP
    else:
        frame, edge = (HEAVY, Hue.GREEN) if seat.gets_gift else (ROUND, Hue.EDGE)
    picture = Picture(width, _BOX_HEIGHT)
    picture.box(0, 0, width, _BOX_HEIGHT, ink(edge, ground), frame)
    if seat.tag and len(seat.tag) + 10 < width:
        picture.put(1, _BOX_HEIGHT - 1, f" {seat.tag} ", ink(Hue.MUTED, ground))

    inner, room = 1 + (width > 15), width - 2 - 2 * (width > 15)
    wordings, tone = _doing(seat, is_dark, ground)
    picture.put(inner, 1, next((w for w in wordings if len(w) <= room), ""), tone)
    backs = "▌" * min(seat.cards, room - 3)
    if seat.rustle is not None:
        backs = ("▞▚" * room)[seat.rustle :][: len(backs)]
    hue = Hue.SPIDER if seat.rustle is None else Hue.CORAL
    count = ink(Hue.CORAL, ground, bold=True) if seat.cards <= 2 else ink(hue, ground)
    picture.spans(inner, 2, ((backs, ink(hue, ground)), (f" {seat.cards}", count)))
    return picture


def _doing(seat: SeatFace, is_dark: bool, ground: Hue) -> tuple[tuple[str, ...], int]:
    """Wordings from the longest to the shortest, and their ink."""
    if seat.sight is Sight.CARD:
        return (" a card slips! ", " a card! "), palette.ALARM
    if seat.sight is Sight.EMPTY_HANDS:
        return ("empty hands", "empty"), ink(Hue.GREEN, ground, bold=True)
    if seat.rustle is not None:
        return ("~ rustle ~",), ink(Hue.CORAL, ground, bold=True)
    if seat.gets_gift:
        return ("gets the card", "gets it"), ink(Hue.GREEN, ground, bold=True)
    if seat.is_guard:
        eyes = "-.-" if is_dark else "O.O"
        return (f"\\({eyes})/ GUARD", f"({eyes}) GUARD", "GUARD"), ink(Hue.LAMP, ground, bold=True)
    if seat.light is Light.LIT:
        return ("in the lamp", "lit"), ink(Hue.LAMP, ground)
    return ("aimed at",) * (seat.light is Light.AIMED), ink(Hue.MUTED, ground)
