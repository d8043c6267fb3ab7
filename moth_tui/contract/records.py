"""What is remembered of players and games, as screens and the store both know it."""

from hashlib import blake2s

from msgspec import Struct

from moth_tui.bots.levels import Level
from moth_tui.contract.results import Placing

# What a player can choose from. They are stored by these names.
FACES = (
    *("cat", "owl", "frog", "rabbit", "bear", "ghost"),
    *("fox", "mouse", "bat", "pig", "chick", "crab"),
)
COLOURS = ("orange", "blue", "pink", "green", "violet")


class Look(Struct, frozen=True, cache_hash=True):
    """A face and a colour, by name. Where either is empty or unknown, the screen picks one."""

    face: str = ""
    colour: str = ""

    @classmethod
    def from_name(cls, name: str) -> "Look":
        """What someone who has not chosen would like to wear, if nobody near them does."""
        digest = blake2s(name.casefold().encode()).digest()
        return cls(FACES[digest[0] % len(FACES)], COLOURS[digest[1] % len(COLOURS)])

    def filled_in(self, name: str) -> "Look":
        """With a face and a colour that a player can choose, whatever was stored."""
        usual = Look.from_name(name)
        face = self.face if self.face in FACES else usual.face
        return Look(face, self.colour if self.colour in COLOURS else usual.colour)


class Settings(Struct, frozen=True):
    """Stored by field name: add fields with defaults, never rename one."""

    bell: bool = True
    ascii: bool = False
    hints: bool = True
    """Coaching in the banner, and advice after a round."""
    tutorial_offered: bool = False
    theme: str = "dark"
    """Any string, so that a theme which is later renamed or removed cannot lock a player out."""
    reduced_motion: bool = False
    bot_level: Level | None = None
    """None until the player has chosen one."""
    face: str = ""
    colour: str = ""
    wanted_name: str = ""
    """The name that they came with and could not have, until they have settled on another."""
    language: str = ""
    """Empty for the one that their device asks for."""
    has_played: bool = False
    """Whether they have finished a game. Until then they are a newcomer."""
    rivals_beaten_as_guest: tuple[str, ...] = ()
    """A player's are read from their games."""

    @property
    def look(self) -> Look:
        return Look(self.face, self.colour)

    @property
    def solo_level(self) -> Level:
        """A newcomer who has not chosen meets easy bots."""
        return self.bot_level or (Level.NORMAL if self.has_played else Level.EASY)


class Standing(Struct, frozen=True):
    """One player over one period. `top --json` prints these fields by name."""

    name: str
    rating: int
    games: int
    wins: int
    moths_smuggled: int
    catch_rate: float | None
    """The share of their accusations that were right; None before the first."""
    best_slap_ms: int | None
    median_slap_ms: int | None
    place: int | None = None
    """From 1, on a board; those with equal rating and wins share one. None in a profile."""
    look: Look = Look()


class Leaderboard(Struct, frozen=True):
    """People are ranked by their games with other people only."""

    week: tuple[Standing, ...] = ()
    all_time: tuple[Standing, ...] = ()
    programs: tuple[Standing, ...] = ()
    """Players' own programs, over all time, each under the name of its key."""
    daily: tuple[Placing, ...] = ()
    """Today's deal, best first."""


class Profile(Struct, frozen=True):
    week: Standing
    all_time: Standing
    rating_trend: tuple[int, ...]
    """After each recent rated game, oldest first."""
    slap_trend_ms: tuple[int, ...]
    """The median slap of each recent game, oldest first."""
    keys: int
    rivals_beaten: tuple[str, ...] = ()
    """Their keys, in the order of the rivals."""


class PastGame(Struct, frozen=True):
    id: int
    code: str
    ended_at: int
    """Unix seconds."""
    names: tuple[str, ...]
    totals: tuple[int, ...]
    took_part: bool
