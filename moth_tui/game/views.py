"""What one seat, or a spectator, knows of a game."""

from enum import StrEnum
from functools import cache

from msgspec import Struct

from moth_tui.game.cards import Card, Cards
from moth_tui.game.options import Options
from moth_tui.game.phases import Phase


class Sight(StrEnum):
    """What the lamp showed the Guard when it first fell on a rustle. Stored by value."""

    CARD = "card"
    EMPTY_HANDS = "empty_hands"
    """So early that no card could have gone: the rustle is a fake."""
    TOO_LATE = "too_late"
    """The rustle is a fake, or the card has already slipped."""


class RustleView(Struct, frozen=True):
    began: int
    closes_at: int
    moving: bool
    accused: bool
    sight: Sight | None = None
    """For the Guard alone. It stays until the window closes, wherever the lamp goes next."""
    in_dark: bool = False
    """It began with the lamp out, so the lamp will never show it."""


class Slip(Struct, frozen=True):
    """A seat's own rustle, as it races the lamp."""

    began: int
    ends_at: int
    seen: bool
    """Whether the lamp got there in time."""
    in_dark: bool = False


class Swing(Struct, frozen=True):
    """The lamp on its way."""

    origin: int
    """The seat on which it last rested."""
    began: int
    lands_at: int


class SeatView(Struct, frozen=True):
    cards: int
    total: int
    rustle: RustleView | None = None


class View(Struct, frozen=True):
    options: Options
    round: int
    rounds: int
    step: int
    phase: Phase
    seats: tuple[SeatView, ...]
    guard: int
    top: Card
    stock: int
    dark: bool
    aim: int | None
    """Where the lamp points or swings to. In the dark only the Guard knows."""
    swing: Swing | None
    caught: int | None

    seat: int | None = None
    """Whose view this is; None for a spectator, who has none of the rest."""
    hand: Cards = ()
    charged: bool = False
    sneaking: Card | None = None
    reacted: bool = False
    slip: Slip | None = None

    @property
    def swinging(self) -> bool:
        return self.swing is not None

    @property
    def is_guard(self) -> bool:
        return self.seat == self.guard

    @property
    def opponents(self) -> tuple[int, ...]:
        """The other seats in playing order; all of them for a spectator."""
        return _others(self.seat, len(self.seats))


@cache
def _others(seat: int | None, count: int) -> tuple[int, ...]:
    return tuple(range(count)) if seat is None else (*range(seat + 1, count), *range(seat))
