"""The 71 cards that are dealt. They have no ids, because an id could betray a sneak."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import cycle
from typing import NamedTuple

MIN_PLAYERS = 3
MAX_PLAYERS = 5
HAND_SIZE = 8


class Kind(StrEnum):
    NUMBER = "number"
    SPIDER = "spider"
    MOSQUITO = "mosquito"
    COCKROACH = "cockroach"
    ANT = "ant"
    MOTH = "moth"


ACTIONS = (Kind.SPIDER, Kind.MOSQUITO, Kind.COCKROACH, Kind.ANT)
COST = {Kind.NUMBER: 1, Kind.MOTH: 10} | dict.fromkeys(ACTIONS, 5)


class Card(NamedTuple):
    number: int
    kind: Kind = Kind.NUMBER

    @property
    def cost(self) -> int:
        return COST[self.kind]


Cards = tuple[Card, ...]

FACE_DOWN = Card(0)
"""Stands in an event for a card that its reader may not see."""

_COPIES = {Kind.NUMBER: (9, 9, 9, 8, 8), Kind.MOTH: (1, 1, 2, 2, 2)} | dict.fromkeys(
    ACTIONS, (1, 1, 1, 1, 1)
)
DECK: Cards = tuple(
    Card(number, kind)
    for kind, copies in _COPIES.items()
    for number, count in enumerate(copies, 1)
    for _ in range(count)
)


def deck_with(moths: int, racers: int) -> list[Card]:
    """The deck, with that many number cards turned into moths, and mosquitoes or cockroaches."""
    kinds = [Kind.MOTH] * moths + [Kind.MOSQUITO, Kind.COCKROACH] * (racers // 2)
    deck = list(DECK)
    for kind, number in zip(kinds, cycle(range(1, 6))):
        deck[deck.index(Card(number))] = Card(number, kind)
    return deck


def neighbours(number: int) -> tuple[int, int]:
    """The numbers below and above; 1 and 5 are neighbours."""
    return (number - 2) % 5 + 1, number % 5 + 1


def points(cards: Iterable[Card]) -> int:
    return sum(card.cost for card in cards)


def with_card(hand: Cards, card: Card) -> Cards:
    """Hands stay sorted, so their order says nothing about how they came to be."""
    return tuple(sorted((*hand, card)))


def without_card(hand: Cards, card: Card) -> Cards:
    index = hand.index(card)
    return hand[:index] + hand[index + 1 :]
