"""Cards as pictures, at any size. Kind and number never rest on colour alone."""

from functools import cache

from moth_tui.game.cards import Card, Kind
from moth_tui.ui.art import LARGE_INSECTS, SMALL_INSECTS, big_letters
from moth_tui.ui.palette import Hue, ink
from moth_tui.ui.picture import ROUND, Picture

_NUMBER_HUES = (Hue.ONE, Hue.TWO, Hue.THREE, Hue.FOUR, Hue.FIVE)
_GROUNDS = {
    Kind.NUMBER: Hue.CREAM,
    Kind.SPIDER: Hue.SPIDER,
    Kind.MOSQUITO: Hue.MOSQUITO,
    Kind.COCKROACH: Hue.COCKROACH,
    Kind.ANT: Hue.ANT,
    Kind.MOTH: Hue.MOTH,
}
_SHORT_NAMES = {Kind.MOSQUITO: "MOSQ.", Kind.COCKROACH: "ROACH"}
_PIPS = (("", "●"), ("", "● ●"), ("●", "● ●"), ("● ●", "● ●"), ("● ●", "● ● ●"))


def card_ink(card: Card) -> int:
    if card.kind is Kind.NUMBER:
        return ink(_NUMBER_HUES[card.number - 1], Hue.CREAM, bold=True)
    return ink(Hue.WING if card.kind is Kind.MOTH else Hue.SOOT, _GROUNDS[card.kind], bold=True)


@cache
def face(card: Card, width: int, height: int, frame: str = ROUND, tucked: bool = False) -> Picture:
    """A tucked card shows only its left edge, so its name runs down that."""
    picture = Picture(width, height)
    own = card_ink(card)
    is_quiet = card.kind is Kind.NUMBER and frame == ROUND
    picture.box(0, 0, width, height, ink(Hue.FRAME, Hue.CREAM) if is_quiet else own, frame)
    name = "" if card.kind is Kind.NUMBER else card.kind.upper()
    if len(name) > width - 2:
        name = _SHORT_NAMES.get(card.kind, name)
    if tucked:
        picture.lines(1, 2, name[: height - 2], own)
    else:
        art = _art(card, width, height)
        for y, line in enumerate(art, (height - len(art) + (height == 6)) // 2):
            picture.centre(y, line, own)
        picture.centre(height - 2, name, own)
        if not name:
            picture.put(width - 2, height - 2, str(card.number), own)
    picture.put(1, 1, str(card.number), own)
    return picture


def _art(card: Card, width: int, height: int) -> tuple[str, ...]:
    is_large = width >= 13 and height >= 7
    if card.kind is not Kind.NUMBER:
        art = LARGE_INSECTS[card.kind] if is_large else SMALL_INSECTS[card.kind]
        return art if height > 5 else art[1:]
    if is_large:
        return big_letters(str(card.number))
    return _PIPS[card.number - 1] if height > 5 else ("●" * card.number,)


@cache
def back(width: int, height: int) -> Picture:
    picture = Picture(width, height)
    pattern = ink(Hue.WING, Hue.BACK)
    picture.box(0, 0, width, height, pattern)
    weave = "· " * width
    picture.lines(1, 1, (weave[y % 2 :][: width - 2] for y in range(height - 2)), pattern)
    return picture


def chip(card: Card) -> tuple[str, int]:
    """A card in a line of text: its number, and a letter for its kind."""
    letter = {Kind.NUMBER: " ", Kind.MOSQUITO: "q", Kind.MOTH: "M"}.get(card.kind, card.kind[0])
    return f"{card.number}{letter}", card_ink(card)
