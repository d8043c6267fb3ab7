"""Cards as pictures, at any size. Kind and number never rest on colour alone."""

from textual.geometry import Size

from moth_tui.contract.terminal import Terminal
from moth_tui.game.cards import Card, Kind
from moth_tui.ui.art.card_sprites import card_back, card_colours, card_sprite
from moth_tui.ui.art.drawing import drawn
from moth_tui.ui.art.roles import Role
from moth_tui.ui.canvas.palette import ink
from moth_tui.ui.canvas.picture import ROUND, Picture, shared

_SHORT_NAMES = {Kind.MOSQUITO: "MOSQ.", Kind.COCKROACH: "ROACH"}


def card_ink(card: Card) -> int:
    return ink(*card_colours(card), bold=True)


@shared(2048)
def face(
    card: Card, size: Size, terminal: Terminal, frame: str = ROUND, tucked: bool = False
) -> Picture:
    """A tucked card shows only its left edge, so its name runs down that."""
    (width, height), (tint, ground), own = size, card_colours(card), card_ink(card)
    picture, is_number = Picture(width, height), card.kind is Kind.NUMBER
    edge = ink(Role.CARD_EDGE if is_number else tint, ground) if frame == ROUND else own
    picture.box(0, 0, width, height, edge, frame)
    name = "" if is_number else card.kind.upper()
    if len(name) > width - 2:
        name = _SHORT_NAMES.get(card.kind, name)
    if tucked:
        picture.lines(1, 1, name[: height - 1], own)
    elif (sprite := card_sprite(card, width - 2, height - 2)) is not None:
        x, y = (width - sprite.width + 1) // 2, max(1, (height - sprite.height) // 2)
        picture.paste(x, y, drawn(sprite, terminal, ground, tint))
        picture.centre(min(y + sprite.height, height - 1), name, own)
    if is_number and not tucked:
        picture.put(width - 2, height - 1, str(card.number), own)
    picture.put(1, 0, str(card.number), own)
    return picture


@shared(64)
def back(size: Size, terminal: Terminal) -> Picture:
    picture, pattern = Picture(*size), card_back(size.width - 2, size.height - 2)
    picture.box(0, 0, *size, ink(Role.ON_DARK_CARD, Role.CARD_BACK))
    picture.paste(1, 1, drawn(pattern, terminal, Role.CARD_BACK, Role.ON_DARK_CARD))
    return picture


def chip(card: Card) -> tuple[str, int]:
    """A card in a line of text: its number, and a letter for its kind."""
    letter = {Kind.NUMBER: " ", Kind.MOSQUITO: "q", Kind.MOTH: "M"}.get(card.kind, card.kind[0])
    return f"{card.number}{letter}", card_ink(card)
