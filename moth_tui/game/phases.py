"""What the table is waiting for. Phases hold no secrets, so states and views share them."""

from enum import StrEnum

from msgspec import Struct


class GiftReason(StrEnum):
    SPIDER = "spider"
    MOSQUITO = "mosquito"
    PENALTY = "penalty"


class RaceKind(StrEnum):
    SLAP = "slap"
    THROW = "throw"


class Ending(StrEnum):
    LAST_CARD = "last_card"
    LAST_GIFT = "last_gift"
    NO_CARDS_LEFT = "no_cards_left"
    TIME_UP = "time_up"


class Tally(Struct, frozen=True):
    """What a hand still held when the round ended."""

    numbers: int
    actions: int
    moths: int
    points: int


class Dealing(Struct, frozen=True):
    deadline: int = 0


class Turn(Struct, frozen=True):
    seat: int
    deadline: int
    dark: bool = False
    """Whether a flickering lamp is out for this turn."""


class Giving(Struct, frozen=True):
    reason: GiftReason
    givers: tuple[int, ...]
    """Those who have yet to give."""
    receiver: int | None
    """None when the giver chooses."""
    next_seat: int
    deadline: int


class Race(Struct, frozen=True):
    kind: RaceKind
    player: int
    """Who played the card, and so does not race."""
    cued_at: int
    deadline: int
    reruns: int = 0


class Rerun(Struct, frozen=True):
    """The breath before a void race is cued again."""

    kind: RaceKind
    player: int
    deadline: int
    reruns: int


class Scoring(Struct, frozen=True):
    ending: Ending
    finisher: int | None
    tallies: tuple[Tally, ...]
    deadline: int
    ready: tuple[int, ...] = ()


class Finished(Struct, frozen=True):
    winners: tuple[int, ...]


Phase = Dealing | Turn | Giving | Race | Rerun | Scoring | Finished
IN_PLAY = (Turn, Giving, Race, Rerun)
