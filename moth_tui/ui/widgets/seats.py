"""The other players: their cards, their rustles, and the lamp's beam between them."""

from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from moth_tui import text
from moth_tui.game.views import Sight
from moth_tui.ui import palette
from moth_tui.ui.palette import Hue, ink
from moth_tui.ui.picture import DASHED, DOUBLE, HEAVY, ROUND, Picture
from moth_tui.ui.widgets.pane import Pane

_BOX_HEIGHT = 4
_WIDEST = 28
_UNLIT_INKS, _LIT_INKS = (
    (ink(Hue.MUTED, ground), ink(Hue.WHITE, ground, bold=True)) for ground in (Hue.NIGHT, Hue.GLOW)
)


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
    @staticmethod
    def draw(
        width: int,
        height: int,
        boxes: tuple[SeatBox, ...],
        beam: Beam | None,
        speech: tuple[int, str] | None,
    ) -> Picture:
        picture = Picture(width, height)
        pitch = min(_WIDEST, width // len(boxes))
        box_width = pitch - (pitch > 15)
        left = (width - pitch * (len(boxes) - 1) - box_width) // 2
        for index, (name, total, is_awaited, face) in enumerate(boxes):
            x, key = left + index * pitch, str(index + 1)
            muted, strong = _LIT_INKS if face.light is Light.LIT else _UNLIT_INKS
            picture.paste(x, 0, _box(box_width, face, face.is_guard and beam is None))
            picture.put(x + 1, 0, key, muted)
            title = text.cut(f"{'▶' if is_awaited else ' '}{name} ", box_width - 3)
            picture.put(x + 2, 0, title, palette.TO_ACT if is_awaited else strong)
            picture.right(x + box_width - 1, _BOX_HEIGHT - 1, f" {total} pt ", muted)
            picture.spot(x, 0, box_width, _BOX_HEIGHT, key)

        def middle(index: int | None) -> int:
            return width // 2 if index is None else left + index * pitch + box_width // 2

        if beam is not None:
            _draw_beam(picture, middle(beam.source), middle(beam.target), beam)
        if speech is not None:
            words = f" {text.cut(speech[1], 30)} "
            x = max(0, min(middle(speech[0]) - text.width(words) // 2, width - text.width(words)))
            picture.put(x, height - 1, words, ink(Hue.SOOT, Hue.SKY, loud=True))
        return picture


def _draw_beam(picture: Picture, source: int, target: int, beam: Beam) -> None:
    y, ember = _BOX_HEIGHT, ink(Hue.EMBER)
    end = target if beam.landed else (source + target) // 2
    picture.put(min(source, end), y, ("· " * picture.width)[: abs(source - end)], ember)
    picture.put(source, y, "☼", palette.LAMP)
    arrow = "▒▒▒" if not beam.landed else " ▼ " if beam.target is None else " ▲ "
    core = palette.CHOSEN if beam.landed else ember
    picture.spans(end - 5, y, (("░░▒▓", ember), (arrow, core), ("▓▒░░", ember)))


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
    count = ink(Hue.CORAL if seat.cards <= 2 else Hue.TEXT, ground, bold=True)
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
