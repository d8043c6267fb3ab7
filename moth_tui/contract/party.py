"""What a front knows of a party: one-round heats at several tables, and then a final."""

from enum import Enum, auto

from msgspec import Struct

from moth_tui.contract.records import Look

FEWEST_IN_A_PARTY = 6
MOST_IN_A_PARTY = 40
PARTY_MINUTES = range(5, 61)


class PartyStage(Enum):
    HEAT = auto()
    BREAK = auto()
    """The seconds between two heats."""
    PAUSED = auto()
    """After a restart, or while nobody is there to play."""


class Presence(Enum):
    PLAYING = auto()
    WAITING = auto()
    """They will be in the next heat."""
    AWAY = auto()
    """Dropped or idle, and left out of heats until they are back."""
    LEFT = auto()
    TOO_LATE = auto()
    """They came during the final, so no heat is left for them."""


class PartyStanding(Struct, frozen=True):
    place: int
    name: str
    points: int
    """More is better."""
    gained: int | None
    """In the latest heat; None until their table has finished it."""
    presence: Presence
    guest: bool = False
    look: Look = Look()


class HeatListing(Struct, frozen=True):
    """One table of the heat."""

    number: int
    names: tuple[str, ...]
    is_final: bool
    playing: bool


class PartyInfo(Struct, frozen=True):
    stage: PartyStage
    heat: int
    """The latest to have begun, counted from 1."""
    is_final: bool
    """Whether this heat, or in a break the next, is the last."""
    minutes_left: int
    starts_in_s: int | None
    """Set in a break."""
    standings: tuple[PartyStanding, ...]
    """Best first."""
    tables: tuple[HeatListing, ...]
    rules: tuple[str, ...] = ()
    """The house rules of this heat, or in a break of the next, by name."""
