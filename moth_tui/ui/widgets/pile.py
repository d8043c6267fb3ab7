"""The draw pile, the top card, what fits on it, and the cue to slap."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Size

from moth_tui.contract.terminal import Terminal
from moth_tui.game.cards import Card, neighbours
from moth_tui.ui.art import inks
from moth_tui.ui.art.cards import back, card_ink, face
from moth_tui.ui.art.drawing import drawn
from moth_tui.ui.art.letters import big_letters
from moth_tui.ui.art.roles import Role
from moth_tui.ui.canvas.palette import ink
from moth_tui.ui.canvas.pane import Pane
from moth_tui.ui.canvas.picture import Picture, shared
from moth_tui.ui.table_layout import Scale
from moth_tui.ui.widgets.log import Cue

FLIGHT_FRAMES = 2
_STOCK = ink(Role.STRONG, Role.CARD_BACK, bold=True)


class Flight(NamedTuple):
    """A card on its way to the pile, which still shows the one that it will cover."""

    covered: Card
    origin: float
    """How far along the row of seats it comes from."""
    frame: int


class Pile(NamedTuple):
    scale: Scale
    top: Card
    stock: int
    flight: Flight | None
    cue: Cue | None


class PileWidget(Pane[Pile]):
    def draw(self, size: Size, value: Pile) -> Picture:
        scale, top, stock, flight, cue = value
        if cue is not None:
            return _cue(size, scale, self.terminal, top, cue.word, cue.tone)
        return _draw(size, scale, self.terminal, top, stock, flight)


@shared(1024)
def _draw(
    size: Size, scale: Scale, terminal: Terminal, top: Card, stock: int, flight: Flight | None
) -> Picture:
    picture = _piles(size, scale, terminal, flight.covered if flight else top, top.number).copy()
    margin, stock_width = _margin(size), scale.pile_card.width - 4
    count, y = f" {stock} ", (size.height - scale.pile_card.height) // 2
    x = margin + (stock_width - len(count) + 1) // 2
    picture.put(x, y + scale.pile_card.height // 2, count, _STOCK)
    if flight is not None:
        end_x = 2 * margin + stock_width + scale.pile_card.width // 2 - 1
        start_x = flight.origin * (size.width - 3)
        done = flight.frame / FLIGHT_FRAMES
        x = round(start_x + (end_x - start_x) * done)
        y = round((size.height // 2 - 1) * done)
        picture.lines(x, y, (f"{top.number}  ", f"  {top.number}"), card_ink(top))
    return picture


@shared(64)
def _cue(size: Size, scale: Scale, terminal: Terminal, top: Card, word: str, tone: int) -> Picture:
    picture = Picture(*size, tone)
    card_width, card_height = scale.pile_card
    picture.paste(1, (size.height - card_height) // 2, face(top, scale.pile_card, terminal))
    room = size.width - card_width - 2
    fore, ground = Role(tone >> 1 & 127), Role(tone >> 9)
    letters = drawn(big_letters(word, 1 + (room >= 38)), terminal, ground, fore)
    x = card_width + 2 + (room - letters.width) // 2
    picture.paste(x, (size.height - letters.height) // 2, letters)
    picture.spot(0, 0, *size, "space")
    return picture


def _margin(size: Size) -> int:
    return (size.width - 17) // 10


@lru_cache(maxsize=512)
def _piles(size: Size, scale: Scale, terminal: Terminal, shown: Card, number: int) -> Picture:
    picture = Picture(*size)
    card_width, card_height = scale.pile_card
    stock_width, margin, inset = card_width - 4, _margin(size), int(card_height > 5)
    x, y = 2 * margin + stock_width, (size.height - card_height) // 2
    picture.paste(margin, y + inset, back(Size(stock_width, card_height - 2 * inset), terminal))
    picture.spot(margin, y, stock_width, card_height, "draw")
    picture.paste(x, y, face(shown, scale.pile_card, terminal))
    picture.spot(x, y, card_width, card_height, "enter")
    x, y = x + card_width + margin, y + card_height // 2
    low, high = ((f" {fit} ", card_ink(Card(fit))) for fit in sorted(neighbours(number)))
    picture.put(x, y - 1, "play a", inks.MUTED)
    picture.spans(x, y, (low, (" or ", inks.MUTED), high))
    return picture
