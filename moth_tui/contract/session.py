"""What a front can read and ask for."""

from collections.abc import Callable
from typing import Protocol

from moth_tui.bots.levels import Level
from moth_tui.contract.account import Account
from moth_tui.contract.challenges import Challenge
from moth_tui.contract.room import RoomHandle, RoomSign
from moth_tui.contract.values import Lobby, News, TableInfo
from moth_tui.game.cards import Card
from moth_tui.game.commands import Move, Rejection
from moth_tui.game.story import Story
from moth_tui.game.views import View
from moth_tui.language import Translator


class Timer(Protocol):
    def cancel(self) -> None: ...


class TableHandle(Protocol):
    """One person's hold on one game, in a seat or watching. Any action may be `Refused`."""

    @property
    def info(self) -> TableInfo: ...

    @property
    def seat(self) -> int | None: ...

    @property
    def view(self) -> View: ...

    def now(self) -> int:
        """In game milliseconds."""

    def story(self) -> Story: ...

    def move(self, move: Move) -> Rejection | None: ...

    def cue_written(self) -> None:
        """The open race's cue has just gone to the terminal."""

    def reaction_ms(self, pressed_at: float) -> int | None:
        """What a press would score before penalties; None when no cue is up."""

    def slap(self, pressed_at: float, card: Card | None = None) -> Rejection | None:
        """Report every press of the slap key, cued or not: early ones are false starts."""

    def react(self, reaction_ms: int, card: Card | None = None) -> Rejection | None:
        """For a program, whose reaction time is the server's to choose."""

    def hold(self, is_holding: bool) -> None:
        """A game with one person waits while they read the help. Any other plays on."""


class Session(Protocol):
    """One person's stay in the hub, on one connection. Any action may be `Refused`."""

    @property
    def account(self) -> Account: ...

    @property
    def room(self) -> RoomHandle | None:
        """None in the lobby."""

    @property
    def table(self) -> TableHandle | None:
        """Set while they play or watch a game in that room."""

    @property
    def translator(self) -> Translator:
        """For the language that they chose, or else the one that their device asks for."""

    @property
    def unsent_bytes(self) -> int:
        """What was written for this person and is still waiting for a slow link."""

    @property
    def ping_ms(self) -> int: ...

    @property
    def animates(self) -> bool:
        """Whether there is time for frames that only decorate."""

    def seconds(self) -> float:
        """The clock that stamps key presses."""

    def unix_time(self) -> float:
        """The wall clock, for schedules."""

    @property
    def zone(self) -> str:
        """The server's IANA time zone."""

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Timer:
        """On that clock, so that a test can move it."""

    def listen(self, wake: Callable[[], None]) -> None:
        """`wake` runs inside another player's move, so it must only schedule work."""

    def take_news(self) -> list[News]: ...

    def touch(self) -> None:
        """Report every key: it shows that the player is there."""

    def lobby(self) -> Lobby:
        """Also asks for one wake when the lobby next changes."""

    def own_rooms(self) -> tuple[RoomSign, ...]:
        """Those in which this player has sat, for the lobby. Rooms with people come first."""

    def quick_play(self) -> None: ...

    def solo(self, players: int, level: Level | None = None) -> None: ...

    def tutorial(self) -> None: ...

    def challenge(self, challenge: Challenge) -> None:
        """To a room of one's own, where `start` deals it."""

    def create(self, *, public: bool) -> None: ...

    def join(self, code: str) -> None:
        """Sit down in a room, which is made if there is none."""

    def watch(self, code: str) -> None: ...

    def wall(self, code: str) -> None: ...

    def rejoin(self, code: str) -> None:
        """A guest takes their place back, from the lobby or from wherever they stand."""

    def is_muted(self, name: str) -> bool: ...

    def toggle_mute(self, name: str) -> None: ...
