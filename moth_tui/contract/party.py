"""What a front knows of a party: one-round heats at several tables, and then a final."""

from enum import Enum, auto
from typing import Protocol

from msgspec import Struct

from moth_tui.contract.results import Result
from moth_tui.contract.values import Invitation

FEWEST_IN_A_PARTY = 6
MOST_IN_A_PARTY = 40
PARTY_MINUTES = range(5, 61)


class PartyStage(Enum):
    HEAT = auto()
    BREAK = auto()
    """The seconds between two heats."""
    PAUSED = auto()
    """After a restart, or while nobody is there to play."""
    FINISHED = auto()


class Presence(Enum):
    PLAYING = auto()
    WAITING = auto()
    """They will be in the next heat."""
    AWAY = auto()
    """Dropped or idle, and left out of heats until they are back."""
    LEFT = auto()


class PartyStanding(Struct, frozen=True):
    place: int
    name: str
    points: int
    """More is better."""
    gained: int | None
    """In the latest heat; None until their table has finished it."""
    presence: Presence


class HeatListing(Struct, frozen=True):
    """One table of the heat."""

    number: int
    names: tuple[str, ...]
    is_final: bool
    playing: bool


class PartyInfo(Struct, frozen=True):
    code: str
    invitation: Invitation | None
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
    result: Result | None
    """Set once it has finished."""


class PartyHandle(Protocol):
    """One person's hold on a party. Any action may be `Refused`.

    While they play or watch a heat, their session has a table too. Leaving a seat there leaves the
    party; leaving as a spectator comes back to the standings.
    """

    @property
    def info(self) -> PartyInfo:
        """Also asks for one wake when it next changes."""

    @property
    def presence(self) -> Presence | None:
        """None for a spectator."""

    @property
    def rejoin_code(self) -> str | None:
        """With which a guest gets back into this party."""

    def watch(self, table: int | None = None) -> None:
        """By its number. With none, the final or else the leader's table."""

    def play(self) -> None:
        """A spectator joins from the next heat. After the results: to a new waiting room."""

    def say(self, text: str) -> None:
        """To all who are not at a table."""

    def leave(self) -> None: ...
