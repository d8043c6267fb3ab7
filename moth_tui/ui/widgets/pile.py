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


class Flight(NamedTuple):
    """A card on its way to the pile, which still shows the one that it will cover."""

    covered: Card
    origin: float | None
    """How far along the row of seats it comes from; None is the viewer's own hand."""
    frame: int


class PileWidget(Pane):
    @staticmethod
    @lru_cache(maxsize=256)
    def draw(size: Size, scale: Scale, top: Card, stock: int, flight: Flight | None) -> Picture:
        picture = Picture(*size)
        card_width, card_height = scale.pile_card
        stock_width, margin = card_width - 4, (size.width - 17) // 10
        y = (size.height - card_height) // 2
        inset = int(card_height > 5)
        picture.paste(margin, y + inset, back(stock_width, card_height - 2 * inset))
        count = f" {stock} "
        x = margin + (stock_width - len(count) + 1) // 2
        picture.put(x, y + card_height // 2, count, ink(Hue.WHITE, Hue.BACK, bold=True))
        picture.spot(margin, y, stock_width, card_height, "draw")

        x = 2 * margin + stock_width
        picture.paste(x, y, face(flight.covered if flight else top, card_width, card_height))
        picture.spot(x, y, card_width, card_height, "enter")
        low, high = sorted(neighbours(top.number))
        words_x, words_y = x + card_width + margin, y + card_height // 2
        picture.put(words_x, words_y - 1, "play a", palette.MUTED)
        numbers = [(f" {number} ", card_ink(Card(number))) for number in (low, high)]
        picture.spans(words_x, words_y, (numbers[0], (" or ", palette.MUTED), numbers[1]))

        if flight is not None:
            start_x = x + 4 if flight.origin is None else round(flight.origin * (size.width - 5))
            start_y = size.height - 2 if flight.origin is None else -1
            done = flight.frame / FLIGHT_FRAMES
            flight_x = round(start_x + (x + card_width // 2 - 2 - start_x) * done)
            flight_y = round(start_y + (size.height // 2 - 1 - start_y) * done)
            picture.paste(flight_x, flight_y, face(top, 5, 3))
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
