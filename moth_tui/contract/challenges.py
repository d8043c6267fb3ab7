"""The games that one person plays for a mark: the daily deal, and the rivals."""

from datetime import date
from enum import Enum, StrEnum, auto

from msgspec import Struct

from moth_tui.contract.results import Placing
from moth_tui.contract.values import SeatLabel


class Challenge(StrEnum):
    """Stored by value, which is also the verb that leads to it."""

    DAILY = "daily"
    RIVALS = "rivals"


class DailyTry(Enum):
    OPEN = auto()
    """Their next game is the one that counts."""
    FINISHED = auto()
    LEFT = auto()
    GUEST = auto()
    """They could try any number of times, so no try counts."""


class Daily(Struct, frozen=True):
    day: date
    """In the server's zone."""
    rule: str
    """The house rule, by name."""
    opponents: tuple[SeatLabel, ...]
    board: tuple[Placing, ...]
    """The best few. The fewest points win."""
    finishers: int
    own_try: DailyTry
    own_placing: Placing | None
    streak: int
