"""One person's stay in the hub, as their front uses it: arriving, the ways to a table, leaving."""

import logging
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from moth_tui.bots.levels import Level
from moth_tui.contract.notices import Notice, Reason, Refused, Topic
from moth_tui.contract.party import MOST_IN_A_PARTY, PartyStage
from moth_tui.contract.session import Timer
from moth_tui.contract.values import Lobby, TableSettings
from moth_tui.game.cards import MAX_PLAYERS, MIN_PLAYERS
from server.hub import arrivals, codes
from server.hub.hub import Hub
from server.hub.parties.handle import PartyHandle
from server.hub.parties.party import Party
from server.hub.people.account import Account
from server.hub.people.person import Identity, Person
from server.hub.people.roster import fitted
from server.hub.tables.handle import TableHandle
from server.hub.tables.hosted import HostedTable
from server.hub.tables.table import Table
from server.hub.tables.tutorial import TutorialTable
from server.limits import Allowance
from server.store import StoreError, fold_name, program_name

log = logging.getLogger(__name__)


class Session(Person):
    def __init__(self, hub: Hub, identity: Identity) -> None:
        """A known key takes its name and its seat from any connection that still has them."""
        roster, players, key = hub.roster, hub.services.store.players, identity.key
        known = player = None if key is None else players.by_key(key)
        name = known.name if known else roster.free_name(identity.asked_name)
        super().__init__(hub.services, identity, name)
        self._hub = hub
        self._table: TableHandle | None = None
        self._party: PartyHandle | None = None
        self._table_allowance = Allowance(hub.services.limits.new_tables, self.seconds())
        if fold_name(fitted(identity.asked_name)) not in ("", fold_name(name)):
            self.tell(Notice(Topic.KEY_IS_KNOWN if known else Topic.NAME_WAS_TAKEN, name))
        if known is None and key is not None:
            try:
                player = players.register(key, name)
            except StoreError as error:
                log.warning("a new key plays as a guest: %s", error)
        if player is not None:
            self.player_id, self.settings = player.id, player.settings
            earlier = next((other for other in roster.online if self._is_same(other)), None)
            if identity.is_program:
                self.name = earlier.name if earlier else roster.free_name(program_name(name))
            hub.return_to_seat(self)
            if earlier is not None:
                earlier.dismiss(Topic.CONNECTED_ELSEWHERE)
        roster.add(self)

    @property
    def account(self) -> Account:
        return Account(self._hub, self)

    @property
    def table(self) -> TableHandle | None:
        table = self._hub.directory.table_of(self)
        if table is not (self._table and self._table.table):
            self._table = None if table is None else TableHandle(table, self)
        return self._table

    @property
    def party(self) -> PartyHandle | None:
        party = self._hub.parties.party_of(self)
        if party is not (self._party and self._party.party):
            self._party = (
                None
                if party is None
                else PartyHandle(party, self, self._hub.directory, self._play_on)
            )
        return self._party

    @property
    def code(self) -> str | None:
        return self._hub.code_of(self)

    @property
    def kept_rejoin_code(self) -> str | None:
        """The code of the seat that would be kept for a guest who dropped now."""
        if (party := self.party) is not None:
            return party.rejoin_code
        handle = self.table
        return handle.rejoin_code if handle is not None and handle.table.playing else None

    @property
    def animates(self) -> bool:
        return self.services.animates

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Timer:
        return self.services.clock.call_at(self.seconds() + seconds, callback)

    def touch(self) -> None:
        self.last_key_at = self.seconds()
        if (table := self._hub.directory.table_of(self)) is not None:
            table.touch(self)
        if (party := self._hub.parties.party_of(self)) is not None:
            party.touch(self)

    def is_idle(self, limit_s: float) -> bool:
        """Never in a game or a party: a bot covers a player, and a spectator needs no keys."""
        table, party = self._hub.directory.table_of(self), self._hub.parties.party_of(self)
        in_party = party is not None and party.stage is not PartyStage.FINISHED
        if in_party or (isinstance(table, HostedTable) and table.playing):
            self.last_key_at = self.seconds()
        return self.seconds() - self.last_key_at > limit_s

    def disconnect(self) -> None:
        """A seat in a running game is kept. Safe to call twice."""
        if self.is_online:
            super().disconnect()
            self._hub.lobby.forget(self)
            self._hub.roster.remove(self)
            self._hub.release(self, for_good=False)
            self._table = self._party = None

    def lobby(self) -> Lobby:
        return self._hub.lobby.read(self) if self.is_online else Lobby(0, (), 0, ())

    def quick_play(self) -> None:
        self._check_free()
        hub = self._hub
        for table in hub.directory.listed.values():
            room = MOST_IN_A_PARTY if table.is_quick else MAX_PLAYERS
            if table.game is None and table.players < room:
                arrivals.enter(hub, self, table, wants_seat=True)
                return
        table = self._host(TableSettings(public=True, bot_level=self.settings.solo_level))
        table.is_quick = True
        if any(map(hub.is_in_lobby, hub.roster.online)):
            table.start_soon()
        else:
            table.start()

    def solo(self, players: int, level: Level | None = None) -> None:
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise Refused(Reason.BAD_PLAYER_COUNT)
        table = self._host(TableSettings(bot_level=level or self.settings.solo_level))
        table.seats.fill(players, table.settings.bot_level)
        table.start()
        # A program shares its owner's settings, and must not change them.
        if level not in (None, self.settings.bot_level) and not self.identity.is_program:
            with suppress(Refused):
                self.account.save_settings(replace(self.settings, bot_level=level))

    def tutorial(self) -> None:
        self._count_new_table()
        hub = self._hub
        hub.lobby.forget(self)
        TutorialTable(self.services, hub.directory, hub.free_code(), TableSettings()).teach(self)

    def create(self, *, public: bool) -> None:
        self._host(TableSettings(public, bot_level=self.settings.solo_level))

    def join(self, code: str) -> None:
        code = codes.table_code(code)
        if (found := self._find(code)) is None:
            self._hub.guesses.count_new_code(self.identity)
            self._host(TableSettings(bot_level=self.settings.solo_level), code)
        else:
            arrivals.enter(self._hub, self, found, wants_seat=True)

    def watch(self, code: str) -> None:
        code = codes.table_code(code)
        if (found := self._find(code)) is None:
            raise self._hub.guesses.wrong(self.identity, Reason.NO_SUCH_TABLE, code)
        arrivals.enter(self._hub, self, found, wants_seat=False)

    def rejoin(self, code: str) -> None:
        self._check_free()
        arrivals.rejoin(self._hub, self, code)

    def _is_same(self, other: Person) -> bool:
        is_same_kind = other.identity.is_program == self.identity.is_program
        return is_same_kind and other.player_id == self.player_id

    def _play_on(self, party: Party) -> None:
        """Into this party, or once it is over, into whatever follows under its code."""
        hub = self._hub
        if party.stage is not PartyStage.FINISHED:
            arrivals.enter(hub, self, party, wants_seat=True)
            return
        party.release(self, for_good=False)
        if (found := hub.find(party.code)) is None:
            self._host(party.record.settings, party.code)
        else:
            arrivals.enter(hub, self, found, wants_seat=True)

    def _check_free(self) -> None:
        if not self.is_online:
            raise Refused(Reason.SESSION_ENDED)
        if self.code is not None:
            raise Refused(Reason.STILL_AT_TABLE, self.code)

    def _find(self, code: str) -> Table | Party | None:
        self._check_free()
        found, address = self._hub.find(code), self.identity.address
        # A code that someone at this address is using is no secret from their colleagues.
        if found is None or all(person.identity.address != address for person in found.people):
            self._hub.guesses.check(self.identity)
        return found

    def _count_new_table(self) -> None:
        self._check_free()
        if not self._table_allowance.spend(self.seconds()):
            raise Refused(Reason.TOO_MANY_NEW_TABLES)

    def _host(self, settings: TableSettings, code: str | None = None) -> HostedTable:
        self._count_new_table()
        table = self._hub.new_table(settings, code)
        arrivals.enter(self._hub, self, table, wants_seat=True)
        return table
