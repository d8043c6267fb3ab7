"""A person's name and record. A proved key is a player; anyone else is a guest."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Protocol

from moth_tui.contract.notices import Reason, Refused
from moth_tui.contract.records import Leaderboard, PastGame, Profile, Settings
from moth_tui.contract.results import League, Result
from moth_tui.contract.values import Replay
from moth_tui.words.text import NAME_CELLS, clean, width
from server.hub.codes import LinkCodes
from server.hub.people.guesses import Guesses
from server.hub.people.person import Person
from server.hub.people.replays import build_replay
from server.hub.people.results import league_under, result_under
from server.hub.people.roster import LONGEST_TYPED_NAME, Roster
from server.store import NameTaken, StoreError, fold_name


class AccountHub(Protocol):
    """What an account needs of the hub."""

    roster: Roster
    guesses: Guesses
    link_codes: LinkCodes

    def is_in_lobby(self, person: Person) -> bool: ...

    def return_to_seat(self, person: Person) -> None: ...


class Account:
    __slots__ = ("_hub", "_person", "_store")

    def __init__(self, hub: AccountHub, person: Person) -> None:
        self._hub = hub
        self._person = person
        self._store = person.services.store

    @property
    def name(self) -> str:
        return self._person.name

    @property
    def guest(self) -> bool:
        return self._person.player_id is None

    @property
    def settings(self) -> Settings:
        return self._person.settings

    def save_settings(self, settings: Settings) -> None:
        person = self._person
        with self._using_records():
            person.settings = settings
            if person.player_id is not None:
                with suppress(StoreError):  # On a full disk they last for this session.
                    self._store.players.save_settings(person.player_id, settings)

    def rename(self, name: str) -> None:
        self._check_in_lobby()
        person, roster = self._person, self._hub.roster
        name = clean(name[:LONGEST_TYPED_NAME])
        if not fold_name(name) or width(name) > NAME_CELLS:
            raise Refused(Reason.BAD_NAME, NAME_CELLS)
        with self._using_records():
            if fold_name(name) != fold_name(person.name) and not roster.is_free(name):
                raise Refused(Reason.NAME_TAKEN, name)
            if person.player_id is not None:
                self._store.players.rename(person.player_id, name)
        roster.rename(person, name)

    def link_code(self) -> str:
        return self._hub.link_codes.issue(self._registered())

    def is_link_code(self, code: str) -> bool:
        self._hub.guesses.check(self._person.identity)
        return self._hub.link_codes.owner(code) is not None

    def offer_link(self, code: str) -> None:
        if not self.is_link_code(code):
            raise self._hub.guesses.wrong(self._person.identity, Reason.WRONG_LINK_CODE)
        raise Refused(Reason.NOTHING_ASKED)

    def link_key(self, code: str) -> None:
        self._check_in_lobby()
        hub, person = self._hub, self._person
        if person.identity.key is None:
            raise Refused(Reason.GUEST_HAS_NO_KEY)
        hub.guesses.check(person.identity)
        player_id = hub.link_codes.owner(code)
        if player_id is None or player_id == person.player_id:
            raise hub.guesses.wrong(person.identity, Reason.WRONG_LINK_CODE)
        with self._using_records():
            player = self._store.players.link_key(player_id, person.identity.key)
        hub.link_codes.revoke(player_id)
        if person.player_id is not None:
            hub.link_codes.revoke(person.player_id)
        hub.roster.displace(player.name)
        person.player_id, person.settings = player.id, player.settings
        hub.roster.rename(person, player.name)
        hub.return_to_seat(person)

    def delete(self) -> None:
        self._check_in_lobby()
        with self._using_records():
            keys = self._store.players.fingerprints(self._registered())
            self._store.players.delete(self._registered())
        for listener in self._hub.roster.on_deleted:
            listener(self.name, keys)
        self._hub.link_codes.revoke(self._registered())
        self._person.player_id = None

    def profile(self) -> Profile | None:
        with self._using_records():
            return None if self.guest else self._store.results.profile(self._registered())

    def leaderboard(self) -> Leaderboard:
        with self._using_records():
            return self._store.results.leaderboard()

    def results(self, code: str) -> Result:
        with self._using_records():
            return result_under(self._store, self._hub.guesses, self._person.identity, code)

    def league(self, code: str) -> League:
        with self._using_records():
            reader = self._person.identity
            return league_under(self._store, self._hub.guesses, reader, code, self.name)

    def past_games(self) -> list[PastGame]:
        with self._using_records():
            return self._store.results.past_games(self._person.player_id)

    def replay(self, game_id: int) -> Replay:
        with self._using_records(cost=4):
            stored = self._store.results.replay(game_id, self._person.player_id)
        if stored is None:
            raise Refused(Reason.NO_REPLAY)
        return build_replay(*stored)

    def _registered(self) -> int:
        if self._person.player_id is None:
            raise Refused(Reason.GUEST_HAS_NO_RECORD)
        return self._person.player_id

    def _check_in_lobby(self) -> None:
        if not self._person.is_online:
            raise Refused(Reason.SESSION_ENDED)
        if not self._hub.is_in_lobby(self._person):
            raise Refused(Reason.LEAVE_FIRST)

    @contextmanager
    def _using_records(self, cost: int = 1) -> Iterator[None]:
        if not self._person.records_allowance.spend(self._person.seconds(), cost):
            raise Refused(Reason.TOO_FAST)
        try:
            yield
        except NameTaken as error:
            raise Refused(Reason.NAME_TAKEN, error.name) from None
        except StoreError:
            raise Refused(Reason.RECORDS_FAILED) from None
