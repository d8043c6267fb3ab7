"""What a front can read and change of a person's record."""

from typing import Protocol

from moth_tui.contract.records import Leaderboard, PastGame, Profile, Settings
from moth_tui.contract.results import League, Result
from moth_tui.contract.values import Replay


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

    def results(self, code: str) -> Result:
        """A code with no finished game is a wrong guess."""

    def league(self, code: str) -> League: ...

    def past_games(self) -> list[PastGame]: ...

    def replay(self, game_id: int) -> Replay: ...
