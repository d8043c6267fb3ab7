"""Cards as pictures, at any size. Kind and number never rest on colour alone."""

from textual.geometry import Size

from moth_tui.contract.terminal import Terminal
from moth_tui.game.cards import Card, Kind
from moth_tui.language import trc
from moth_tui.ui.art.card_sprites import card_back, card_colours, card_sprite
from moth_tui.ui.art.drawing import drawn
from moth_tui.ui.art.roles import Role
from moth_tui.ui.canvas.palette import ink
from moth_tui.ui.canvas.picture import HEAVY, ROUND, Picture, shared
from moth_tui.words import text
from moth_tui.words.sentences import kind_name

_WHOLE = 9
"""The least width that shows all of a card. In less, what fits of its picture or name is shown."""


def card_ink(card: Card) -> int:
    return ink(*card_colours(card), bold=True)


def face(
    card: Card, size: Size, terminal: Terminal, is_chosen: bool = False, touches: bool = False
) -> Picture:
    """One that touches the card on its left has a line to part them."""
    draw = _number_face if card.kind is Kind.NUMBER else _insect_face
    return draw(card, size, terminal, is_chosen, touches)


def _draw_face(
    card: Card, size: Size, terminal: Terminal, is_chosen: bool, touches: bool
) -> Picture:
    (width, height), (tint, ground), own = size, card_colours(card), card_ink(card)
    picture, is_number = Picture(width, height, ink(ground, ground)), card.kind is Kind.NUMBER
    # The frame of a card that is partly covered runs on under its neighbour.
    if not terminal.has_pixels:
        picture.box(
            0, 0, width + 1 if width < _WHOLE else width, height, own, HEAVY if is_chosen else ROUND
        )
    name = "" if is_number else _name(card.kind, width - 2)
    sprite = card_sprite(card, max(4 if is_number else _WHOLE - 2, width - 2), height - 2)
    if sprite is None or width < (5 if is_number else 6):
        if name and text.width(name[0]) > width - 1:
            name = card.kind.name  # A wide letter does not fit on a sliver of a card.
        picture.lines(1, 1, name[: height - 1] or "●" * min(card.number, height - 1), own)
    else:
        x, y = (width - sprite.width + 1) // 2, max(1, (height - sprite.height) // 2)
        picture.paste(
            x if terminal.has_pixels else max(1, x), y, drawn(sprite, terminal, ground, tint)
        )
        picture.put(
            min(max(1, (width - text.width(name)) // 2), width - text.width(name)),
            min(y + sprite.height, height - 1),
            name,
            own,
        )
        if is_number and width >= _WHOLE:
            picture.put(width - 2, height - 1, str(card.number), own)
    if touches and terminal.has_pixels:
        picture.lines(0, 0, "▏" * height, ink(Role.CARD_EDGE if is_number else tint, ground))
    picture.put(1, 0, str(card.number), own)
    return picture


_number_face = shared(512)(_draw_face)
_insect_face = shared(2048, has_words=True)(_draw_face)


def _name(kind: Kind, room: int) -> str:
    if text.width(name := kind_name(kind).upper()) <= room:
        return name
    return {
        Kind.SPIDER: trc("on a card, in 7 cells", "SPIDER"),
        Kind.MOSQUITO: trc("on a card, in 7 cells", "MOSQ."),
        Kind.COCKROACH: trc("on a card, in 7 cells", "ROACH"),
        Kind.ANT: trc("on a card, in 7 cells", "ANT"),
        Kind.MOTH: trc("on a card, in 7 cells", "MOTH"),
    }[kind]


@shared(64)
def back(size: Size, terminal: Terminal) -> Picture:
    picture, edge = Picture(*size), ink(Role.ON_DARK_CARD, Role.CARD_BACK)
    inset = 0 if terminal.has_pixels else 1
    picture.box(0, 0, *size, edge)
    pattern = card_back(size.width - 2 * inset, size.height - 2 * inset)
    picture.paste(inset, inset, drawn(pattern, terminal, Role.CARD_BACK, Role.ON_DARK_CARD))
    return picture
