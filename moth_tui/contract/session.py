"""What a front can read and ask for."""

from collections.abc import Callable
from typing import Protocol

from moth_tui.bots.levels import Level
from moth_tui.contract.account import Account
from moth_tui.contract.party import PartyHandle
from moth_tui.contract.results import League, Result
from moth_tui.contract.values import (
    Lobby,
    News,
    SeatRequest,
    TableInfo,
    TableSettings,
)
from moth_tui.game.commands import Move, Rejection
from moth_tui.game.story import Story
from moth_tui.game.views import View


class Timer(Protocol):
    def cancel(self) -> None: ...


class TableHandle(Protocol):
    """One person's hold on a table, in a seat or watching. Any action may be `Refused`."""

    @property
    def info(self) -> TableInfo: ...

    @property
    def seat(self) -> int | None: ...

    @property
    def view(self) -> View | None:
        """None in the waiting room."""

    @property
    def rejoin_code(self) -> str | None:
        """With which a guest gets this seat back."""

    @property
    def seat_request(self) -> SeatRequest: ...

    def now(self) -> int:
        """In game milliseconds."""

    def story(self) -> Story: ...

    def results(self) -> Result | None:
        """The latest under this table's code. It reads the database, so do not ask every frame."""

    def league(self) -> League:
        """Of this table's code. It reads the database too."""

    def move(self, move: Move) -> Rejection | None: ...

    def cue_written(self) -> None:
        """The open race's cue has just gone to the terminal."""

    def reaction_ms(self, pressed_at: float) -> int | None:
        """What a press would score before penalties; None when no cue is up."""

    def slap(self, pressed_at: float) -> Rejection | None:
        """Report every press of the slap key, cued or not: early ones are false starts."""

    def react(self, reaction_ms: int) -> Rejection | None:
        """For a program, whose reaction time is the server's to choose."""

    def say(self, text: str) -> None: ...

    def ask_for_seat(self) -> None: ...

    def rematch(self, level: Level | None = None) -> None:
        """The host may name a new level for the bots."""

    def leave(self) -> None: ...

    # For the host, in the waiting room.

    def add_bot(self) -> None: ...

    def remove_bot(self, seat: int) -> None: ...

    def set_level(self, seat: int, level: Level) -> None: ...

    def mark_oldest(self, seat: int) -> None: ...

    def configure(self, settings: TableSettings) -> None: ...

    def start(self) -> None: ...

    def reopen(self) -> None:
        """Back to the waiting room, after a game."""


class Session(Protocol):
    """One person's stay in the hub, on one connection. Any action may be `Refused`."""

    @property
    def account(self) -> Account: ...

    @property
    def table(self) -> TableHandle | None:
        """None in the lobby, and between a party's heats."""

    @property
    def party(self) -> PartyHandle | None: ...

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

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Timer:
        """On that clock, so that a test can move it."""

    def listen(self, wake: Callable[[], None]) -> None:
        """`wake` runs inside another player's move, so it must only schedule work."""

    def take_news(self) -> list[News]: ...

    def touch(self) -> None:
        """Report every key: it shows that the player is there."""

    def lobby(self) -> Lobby:
        """Also asks for one wake when the lobby next changes."""

    def quick_play(self) -> None: ...

    def solo(self, players: int, level: Level | None = None) -> None: ...

    def tutorial(self) -> None: ...

    def create(self, *, public: bool) -> None: ...

    def join(self, code: str) -> None:
        """Sit at a table, which is made if there is none."""

    def watch(self, code: str) -> None: ...

    def rejoin(self, code: str) -> None: ...

    def is_muted(self, name: str) -> bool: ...

    def toggle_mute(self, name: str) -> None: ...
