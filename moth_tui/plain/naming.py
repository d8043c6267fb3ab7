"""Cards and players, as they are said and as they are typed."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from moth_tui.contract.session import TableHandle
from moth_tui.game.cards import Card, Kind
from moth_tui.words.notices import BadInput

_CARD = re.compile(r"(?:an? )?([a-z]{3,})? ?([1-5])? ?([a-z]{3,})?")


class CardPattern(NamedTuple):
    """A typed card, of which the number or the kind may be left out."""

    number: int | None
    kind: Kind | None

    def fits(self, card: Card) -> bool:
        return self.number in (None, card.number) and self.kind in (None, card.kind)


def names_at(table: TableHandle) -> list[str]:
    return [label.name for label in table.info.seats]


def cards_aloud(cards: Iterable[Card]) -> str:
    return ", ".join(
        str(card.number) if card.kind is Kind.NUMBER else f"{card.kind} {card.number}"
        for card in cards
    )


def full_stop(words: str) -> str:
    """Speech pauses at one, and may run two lines together without it."""
    return words if words.endswith((".", "!", "?")) else f"{words}."


def read_card(typed: str) -> CardPattern | None:
    match = _CARD.fullmatch(typed.lower())
    if match is None or (match[1] and match[3]):
        return None
    number, word = int(match[2]) if match[2] else None, match[1] or match[3]
    if word is None:
        return CardPattern(number, None) if number else None
    kind = next((kind for kind in Kind if kind.startswith(word)), None)
    return None if kind is None else CardPattern(number, kind)


def find_card(typed: str, hand: Sequence[Card], usable: Sequence[Card]) -> Card:
    """A bare number is the number card, if one is held. Otherwise the costliest that will do."""
    if (pattern := read_card(typed)) is None:
        raise BadInput("Name a card by its number, its insect or both, as in: ant 2")
    if not (held := [card for card in hand if pattern.fits(card)]):
        raise BadInput("You do not hold that card. Type hand to hear your cards")
    return max(held, key=lambda card: (card in usable, card.kind is Kind.NUMBER, card.cost))


def find_seat(typed: str, names: Sequence[str]) -> int:
    """By name, by seat number, or by the start of a name."""
    wanted, folded = typed.casefold(), [name.casefold() for name in names]
    numbers = [str(seat + 1) for seat in range(len(names))]
    for labels in (folded, numbers):
        if wanted in labels:
            return labels.index(wanted)
    seats = [seat for seat, name in enumerate(folded) if name.startswith(wanted)]
    if len(seats) != 1:
        raise BadInput(f"Name one player: {', '.join(names)}")
    return seats[0]
