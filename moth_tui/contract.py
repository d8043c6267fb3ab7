"""All that a screen knows of the hub. A screen reads these on each wake, and keeps no copy."""

import re
from collections.abc import Callable
from typing import Protocol

from msgspec import Struct

from moth_tui.bots.levels import Level
from moth_tui.game.cards import Cards
from moth_tui.game.commands import Move, Rejection
from moth_tui.game.events import Event
from moth_tui.game.story import Story
from moth_tui.game.views import View
from moth_tui.records import Leaderboard, PastGame, Profile, Settings

CODE_ALPHABET = "bcdfghjkmnpqrstvwxz23456789"
"""No vowels, so no words; nothing that reads as something else."""
REJOIN_CODE = re.compile(f"[{CODE_ALPHABET}]{{4}}-[{CODE_ALPHABET}]{{4}}", re.IGNORECASE)
TAUNTS = (
    "Nothing to see here.",
    "Look! Behind you!",
    "I saw that.",
    "Who, me?",
    "Well played!",
)


class Refused(Exception):
    """Nothing was changed. The text tells the player why."""


class TableSign(Struct, frozen=True):
    """A public table, as the lobby lists it."""

    code: str
    host: str
    people: int
    bots: int
    playing: bool


class Lobby(Struct, frozen=True):
    """The names and the tables are the first few, so that a crowd costs no more than a few."""

    online: int
    names: tuple[str, ...]
    table_count: int
    tables: tuple[TableSign, ...]


class Chair(Struct, frozen=True):
    name: str
    level: Level | None = None
    """Set for a bot."""
    guest: bool = False
    away: bool = False
    """Dropped or idle: a bot covers."""


class Coaching(Struct, frozen=True):
    lesson: int
    lessons: int
    prompt: str
    passed: bool


class Room(Struct, frozen=True):
    code: str
    invite: str
    public: bool
    chairs: tuple[Chair, ...]
    host: int
    oldest: int
    single_round: bool
    relaxed: bool
    watchers: int
    game: int
    """Counts the games dealt here."""
    paused: bool
    rematch: tuple[int, ...]
    """Who has asked for one."""
    starts_in_s: int | None
    coaching: Coaching | None


class Said(Struct, frozen=True):
    name: str
    text: str
    seat: int | None


class Notice(Struct, frozen=True):
    text: str
    urgent: bool = True
    """False for comings and goings, which a log is enough for."""


News = Event | Said | Notice


class Moment(Struct, frozen=True):
    """One step of a replay."""

    event: Event
    view: View
    hands: tuple[Cards, ...]


class Replay(Struct, frozen=True):
    names: tuple[str, ...]
    moments: tuple[Moment, ...]


class Place(Protocol):
    """A seat at a table, or a spectator's place beside it. Any action may be `Refused`."""

    @property
    def room(self) -> Room: ...

    @property
    def seat(self) -> int | None: ...

    @property
    def view(self) -> View | None:
        """None in the waiting room."""

    @property
    def rejoin(self) -> str | None:
        """The command with which a guest gets this seat back."""

    @property
    def wants_seat(self) -> bool: ...

    def now(self) -> int:
        """In game milliseconds."""

    def story(self) -> Story: ...

    def move(self, move: Move) -> Rejection | None: ...

    def cue_written(self) -> None:
        """The open race's cue has just gone to the terminal."""

    def reaction_ms(self, pressed_at: float) -> int | None:
        """What a press would score before penalties; None when no cue is up."""

    def slap(self, pressed_at: float) -> Rejection | None:
        """Report every press of the slap key, cued or not: early ones are false starts."""

    def say(self, text: str) -> None: ...

    def ask_for_seat(self) -> None: ...

    def rematch(self) -> None: ...

    def leave(self) -> None: ...

    # For the host, in the waiting room.

    def add_bot(self) -> None: ...

    def remove_bot(self, seat: int) -> None: ...

    def set_level(self, seat: int, level: Level) -> None: ...

    def mark_oldest(self, seat: int) -> None: ...

    def configure(self, *, public: bool, single_round: bool, relaxed: bool) -> None: ...

    def start(self) -> None: ...

    def reopen(self) -> None:
        """Back to the waiting room, after a game."""


class Account(Protocol):
    """Who is connected, and what is remembered. Any action may be `Refused`."""

    @property
    def name(self) -> str: ...

    @property
    def guest(self) -> bool: ...

    @property
    def settings(self) -> Settings: ...

    def save_settings(self, settings: Settings) -> None: ...

    def rename(self, name: str) -> None: ...

    def link_code(self) -> str:
        """A one-time code with which another key becomes this player."""

    def link_key(self, code: str) -> None: ...

    def delete(self) -> None: ...

    def profile(self) -> Profile | None:
        """None for a guest."""

    def leaderboard(self) -> Leaderboard: ...

    def past_games(self) -> list[PastGame]: ...

    def replay(self, game_id: int) -> Replay: ...


class Link(Protocol):
    """One connection to the hub. Any action may be `Refused`."""

    @property
    def account(self) -> Account: ...

    @property
    def place(self) -> Place | None:
        """None in the lobby."""

    @property
    def ping_ms(self) -> int: ...

    @property
    def animates(self) -> bool:
        """Whether there is time for frames that only decorate."""

    def seconds(self) -> float:
        """The clock that stamps key presses."""

    def listen(self, wake: Callable[[], None]) -> None:
        """`wake` runs inside another player's move, so it must only schedule work."""

    def take_news(self) -> list[News]: ...

    def touch(self) -> None:
        """Report every key: it shows that the player is there."""

    def lobby(self) -> Lobby:
        """Also asks for one wake when the lobby next changes."""

    def quick_play(self) -> None: ...

    def solo(self, players: int) -> None: ...

    def tutorial(self) -> None: ...

    def create(self, *, public: bool) -> None: ...

    def join(self, code: str) -> None:
        """Sit at a table, which is made if there is none."""

    def watch(self, code: str) -> None: ...

    def rejoin(self, code: str) -> None: ...

    def is_muted(self, name: str) -> bool: ...

    def toggle_mute(self, name: str) -> None: ...
