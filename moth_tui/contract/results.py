"""What is remembered under a table code: its results, and its league."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from moth_tui.game.awards import Award, Cheat


def places(
    scores: Sequence[float] | Sequence[tuple[float, ...]], *, highest_wins: bool = False
) -> list[int]:
    """The place of each score, from 1. Equal scores share a place, as in 1, 2, 2, 4."""
    best_first = sorted(scores, reverse=highest_wins)
    return [best_first.index(score) + 1 for score in scores]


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
    guest: bool = False
    """They have no record, so they are not the player who may have the same name."""
    rounds: tuple[int, ...] = ()
    """The points of each round, in a game of several."""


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
    game_id: int | None = None
    """Of a single game, for its replay."""
    one_round: bool = False
    """A game of one round, which weighs less in the league."""


class NumberedResult(Struct, frozen=True):
    id: int
    """A later result has a higher one, whatever the wall clock did."""
    result: Result


class LeaguePlacing(Struct, frozen=True):
    place: int
    name: str
    points: int
    """Out of 100."""
    played: int
    guest: bool = False


class Champion(Struct, frozen=True):
    season: str
    names: tuple[str, ...]
    """Players first, then guests."""
    points: int
    guests: tuple[str, ...] = ()
    """Those of the names that are guests'."""

    @property
    def holders(self) -> tuple[tuple[str, bool], ...]:
        """Each name, and whether it is a guest's."""
        players = len(self.names) - len(self.guests)
        return tuple((name, index >= players) for index, name in enumerate(self.names))


class Rival(Struct, frozen=True):
    """How often the reader finished ahead of, behind and level with someone, in all seasons."""

    name: str
    won: int
    lost: int
    drawn: int
    guest: bool = False


class League(Struct, frozen=True):
    code: str
    season: str
    """A month in the server's time zone, such as "2026-01"."""
    standings: tuple[LeaguePlacing, ...] = ()
    champions: tuple[Champion, ...] = ()
    """Of earlier seasons, newest first."""
    rivals: tuple[Rival, ...] = ()
    """The most often met first."""
    seasons: tuple[str, ...] = ()
    """Every month that has a table, newest first."""
