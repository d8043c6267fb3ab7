"""What a front can read and change of a person's record."""

from typing import Protocol

from msgspec import Struct

from moth_tui.contract.records import Leaderboard, Look, PastGame, Profile, Settings
from moth_tui.contract.results import League, NumberedResult, Result
from moth_tui.contract.values import Invitation, Replay


class NameOffer(Struct, frozen=True):
    """For someone who could not have the name that they came with."""

    wanted: str
    namesake: str | None
    """The player who has that name, and whom they may be. None for a guest, who cannot link."""
    choices: tuple[str, ...]
    """Free names that are made of the one they wanted."""


class LinkCode(Struct, frozen=True):
    """With it, another key becomes this player. It works once."""

    name: str
    code: str
    minutes: int
    invitation: Invitation | None


class LinkQuestion(Struct, frozen=True):
    """Whether this player is also the one who gave out a link code."""

    code: str
    name: str
    """Of the player who gave it out."""
    games: int
    """That player's."""
    own_games: int
    merged_name: str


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

    def name_offer(self) -> NameOffer | None:
        """There is one while `settings.wanted_name` is set. Renaming or linking ends it."""

    def choose_look(self, look: Look) -> None: ...

    @property
    def has_key(self) -> bool:
        """Someone with a key is a guest only from deleting their record until they next play."""

    def link_code(self) -> LinkCode: ...

    def is_link_code(self, code: str) -> bool:
        """For a field that takes other codes too, whose own look-up counts a wrong guess."""

    def link_key(self, code: str) -> None:
        """For a code that was typed. It asks first only if this record has anything to lose."""

    def offer_link(self, code: str) -> None:
        """For a code that someone else may have put in a link, and so it always asks first."""

    @property
    def link_question(self) -> LinkQuestion | None: ...

    def answer_link(self, is_them: bool) -> None: ...

    def delete(self) -> None: ...

    def profile(self) -> Profile | None:
        """None for a guest."""

    def leaderboard(self) -> Leaderboard: ...

    def results(self, code: str) -> Result:
        """A code that was never used is a wrong guess, here and in the next two."""

    def league(self, code: str, season: str | None = None) -> League: ...

    def history(self, code: str, before: int | None = None) -> list[NumberedResult]:
        """A page of games and parties, newest first. `before` is the id of one of them."""

    def past_games(self) -> list[PastGame]: ...

    def replay(self, game_id: int) -> Replay: ...
