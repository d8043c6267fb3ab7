"""The draw pile, the top card, what fits on it, and the cue to slap."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Size

from moth_tui.game.cards import Card, neighbours
from moth_tui.ui import palette
from moth_tui.ui.art import big_letters
from moth_tui.ui.card_faces import back, card_ink, face
from moth_tui.ui.geometry import Scale
from moth_tui.ui.palette import Hue, ink
from moth_tui.ui.picture import Picture
from moth_tui.ui.widgets.pane import Pane

FLIGHT_FRAMES = 2
_STOCK = ink(Hue.WHITE, Hue.BACK, bold=True)


class Flight(NamedTuple):
    """A card on its way to the pile, which still shows the one that it will cover."""

    covered: Card
    origin: float
    """How far along the row of seats it comes from."""
    frame: int


class PileWidget(Pane):
    IS_SHARED = True

    @staticmethod
    @lru_cache(maxsize=1024)
    def draw(size: Size, scale: Scale, top: Card, stock: int, flight: Flight | None) -> Picture:
        picture = _piles(size, scale, flight.covered if flight else top, top.number).copy()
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

    @staticmethod
    @lru_cache(maxsize=64)
    def draw_cue(size: Size, scale: Scale, top: Card, word: str, tone: int) -> Picture:
        picture = Picture(*size, tone)
        card_width, card_height = scale.pile_card
        picture.paste(1, (size.height - card_height) // 2, face(top, card_width, card_height))
        room = size.width - card_width - 2
        letters = big_letters(word, doubled=room >= 38)
        x = card_width + 2 + (room - len(letters[0])) // 2
        picture.lines(x, (size.height - len(letters)) // 2, letters, tone)
        picture.spot(0, 0, *size, "space")
        return picture


def _margin(size: Size) -> int:
    return (size.width - 17) // 10


@lru_cache(maxsize=512)
def _piles(size: Size, scale: Scale, shown: Card, number: int) -> Picture:
    picture = Picture(*size)
    card_width, card_height = scale.pile_card
    stock_width, margin, inset = card_width - 4, _margin(size), int(card_height > 5)
    x, y = 2 * margin + stock_width, (size.height - card_height) // 2
    picture.paste(margin, y + inset, back(stock_width, card_height - 2 * inset))
    picture.spot(margin, y, stock_width, card_height, "draw")
    picture.paste(x, y, face(shown, card_width, card_height))
    picture.spot(x, y, card_width, card_height, "enter")
    x, y = x + card_width + margin, y + card_height // 2
    low, high = ((f" {fit} ", card_ink(Card(fit))) for fit in sorted(neighbours(number)))
    picture.put(x, y - 1, "play a", palette.MUTED)
    picture.spans(x, y, (low, (" or ", palette.MUTED), high))
    return picture
