"""What is remembered under a table code: its latest result, and its league."""

from enum import StrEnum

from msgspec import Struct

from moth_tui.game.awards import Award, Cheat


class PlayedBy(StrEnum):
    PERSON = "person"
    BOT = "bot"
    PROGRAM = "program"
    LATECOMER = "latecomer"
    """A person who took over from a bot, and earns nothing by it."""


class Placing(Struct, frozen=True):
    """Stored by field name."""

    place: int
    """From 1. Those who tie share a place."""
    name: str
    points: int
    played_by: PlayedBy = PlayedBy.PERSON


class Result(Struct, frozen=True):
    """A finished game or party. Stored by field name."""

    code: str
    finished_at: int
    """Unix seconds."""
    standings: tuple[Placing, ...]
    """Best first: the fewest points in a game, the most in a party."""
    awards: tuple[Award, ...] = ()
    cheat: Cheat | None = None
    party: bool = False


class LeaguePlacing(Struct, frozen=True):
    place: int
    name: str
    points: int
    """Out of 100."""
    played: int


class Champion(Struct, frozen=True):
    season: str
    names: tuple[str, ...]
    points: int


class Rival(Struct, frozen=True):
    """How often the reader finished ahead of, behind and level with someone, in all seasons."""

    name: str
    won: int
    lost: int
    drawn: int


class League(Struct, frozen=True):
    code: str
    season: str
    """A month in the server's time zone, such as "2026-01"."""
    standings: tuple[LeaguePlacing, ...] = ()
    champions: tuple[Champion, ...] = ()
    """Of earlier seasons, newest first."""
    rivals: tuple[Rival, ...] = ()
    """The most often met first."""
