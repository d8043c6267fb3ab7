"""A visitor's name and record. A proved key is a player; anyone else is a guest."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from typing import TYPE_CHECKING

from moth_tui.contract import Refused, Replay
from moth_tui.records import Leaderboard, PastGame, Profile, Settings
from moth_tui.text import NAME_CELLS, clean, cut, width
from server.hub import codes
from server.hub.replays import build_replay
from server.limits import Allowance
from server.store import StoreError, fold_name

if TYPE_CHECKING:
    from server.hub.directory import Directory
    from server.hub.hub import Hub
    from server.hub.visitor import Visitor

_LONGEST_TYPED_NAME = 64


def free_name(directory: Directory, asked: str) -> str:
    """The name asked for, or the nearest that nobody has."""
    name = cut(clean(asked[:_LONGEST_TYPED_NAME]), NAME_CELLS).strip()
    if not fold_name(name):
        name = "guest"
    if directory.is_free(name):
        return name
    # Counting on from the crowd's size finds a free number at once, however many share a name.
    numbers = (*range(2, 10), *range(10 + len(directory.visitors), 30 + len(directory.visitors)))
    suffixes = chain(map(str, numbers), iter(codes.new_table_code, None))
    candidates = (cut(name, NAME_CELLS - len(suffix)) + suffix for suffix in suffixes)
    return next(filter(directory.is_free, candidates))


class Account:
    def __init__(self, hub: Hub, visitor: Visitor, name: str, fingerprint: str | None) -> None:
        self.name = name
        self.fingerprint = fingerprint
        self.player_id: int | None = None
        self.settings = Settings()
        self._hub = hub
        self._connected: Visitor | None = visitor
        self._store = hub.house.store
        self._allowance = Allowance(hub.house.limits.records, hub.house.clock.now())

    @property
    def guest(self) -> bool:
        return self.player_id is None

    def close(self) -> None:
        """Ends the cycle with the visitor. The name and the settings can still be read."""
        self._connected = None

    def save_settings(self, settings: Settings) -> None:
        with self._using_records():
            self.settings = settings
            if self.player_id is not None:
                with suppress(StoreError):  # On a full disk they last for this visit.
                    self._store.players.save_settings(self.player_id, settings)

    def rename(self, name: str) -> None:
        self._check_not_seated()
        name = clean(name[:_LONGEST_TYPED_NAME])
        if not fold_name(name) or width(name) > NAME_CELLS:
            raise Refused(f"A name is 1 to {NAME_CELLS} characters wide.")
        with self._using_records():
            if fold_name(name) != fold_name(self.name) and not self._hub.directory.is_free(name):
                raise Refused(f"The name {name} is taken.")
            if self.player_id is not None:
                self._store.players.rename(self.player_id, name)
        self.go_by(name)

    def go_by(self, name: str) -> None:
        self._hub.directory.remove_visitor(self._visitor)
        self.name = name
        self._hub.directory.add_visitor(self._visitor)
        self._visitor.tell([])

    def link_code(self) -> str:
        return self._hub.link_codes.issue(self._registered())

    def link_key(self, code: str) -> None:
        self._check_not_seated()
        if self.fingerprint is None:
            raise Refused("You came without an SSH key, so there is no key to link.")
        with self._hub.guessing(self._visitor) as wrong:
            player_id = self._hub.link_codes.owner(code)
            if player_id is None or player_id == self.player_id:
                raise wrong("That link code is wrong, used or too old.")
        with self._using_records():
            player = self._store.players.link_key(player_id, self.fingerprint)
        self._hub.link_codes.revoke(player_id)
        if self.player_id is not None:
            self._hub.link_codes.revoke(self.player_id)
        self._hub.displace(player.name)
        self.player_id, self.settings = player.id, player.settings
        self.go_by(player.name)
        self._hub.return_to_seat(self._visitor)

    def delete(self) -> None:
        self._check_not_seated()
        with self._using_records():
            self._store.players.delete(self._registered())
        self._hub.link_codes.revoke(self._registered())
        self.player_id = None

    def profile(self) -> Profile | None:
        with self._using_records():
            return None if self.player_id is None else self._store.results.profile(self.player_id)

    def leaderboard(self) -> Leaderboard:
        with self._using_records():
            return self._store.results.leaderboard()

    def past_games(self) -> list[PastGame]:
        with self._using_records():
            return self._store.results.past_games(self.player_id)

    def replay(self, game_id: int) -> Replay:
        with self._using_records(cost=4):
            stored = self._store.results.replay(game_id, self.player_id)
        if stored is None:
            raise Refused("That game has no replay for you.")
        return build_replay(*stored)

    @property
    def _visitor(self) -> Visitor:
        if self._connected is None:
            raise Refused("This connection has ended.")
        return self._connected

    def _registered(self) -> int:
        if self.player_id is None:
            raise Refused("Guests have no record. Connect with an SSH key to get one.")
        return self.player_id

    def _check_not_seated(self) -> None:
        if self._visitor.place is not None:
            raise Refused("Leave the table first.")

    @contextmanager
    def _using_records(self, cost: int = 1) -> Iterator[None]:
        if not self._allowance.spend(self._hub.house.clock.now(), cost):
            raise Refused("Not so fast. Try again in a moment.")
        try:
            yield
        except StoreError as error:
            raise Refused(str(error)) from None
