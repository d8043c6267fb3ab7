"""One person's stay in the hub, as their front uses it: arriving, the ways to a table, leaving."""

import logging
from collections.abc import Callable

from moth_tui.bots.levels import Level
from moth_tui.contract.notices import Notice, Reason, Refused, Topic
from moth_tui.contract.session import Timer
from moth_tui.contract.values import Lobby, TableSettings
from moth_tui.game.cards import MAX_PLAYERS, MIN_PLAYERS
from server.hub import codes
from server.hub.hub import Hub
from server.hub.people.account import Account
from server.hub.people.person import Identity, Person
from server.hub.people.roster import fitted
from server.hub.tables.handle import TableHandle
from server.hub.tables.hosted import HostedTable
from server.hub.tables.seats import Seat
from server.hub.tables.table import Table
from server.hub.tables.tutorial import TutorialTable
from server.limits import Allowance
from server.store import StoreError, fold_name

log = logging.getLogger(__name__)


class Session(Person):
    def __init__(self, hub: Hub, identity: Identity) -> None:
        """A known key takes its name and its seat from any connection that still has them."""
        players, key = hub.services.store.players, identity.key
        known = player = None if key is None else players.by_key(key)
        name = known.name if known else hub.roster.free_name(identity.asked_name)
        super().__init__(hub.services, identity, name)
        self._hub = hub
        self._handle: TableHandle | None = None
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
            hub.return_to_seat(self)
            hub.roster.displace(name)
        hub.roster.add(self)

    @property
    def account(self) -> Account:
        return Account(self._hub, self)

    @property
    def table(self) -> TableHandle | None:
        table = self._hub.directory.table_of(self)
        if table is not (self._handle and self._handle.table):
            self._handle = None if table is None else TableHandle(table, self)
        return self._handle

    @property
    def code(self) -> str | None:
        return self._hub.code_of(self)

    @property
    def kept_rejoin_code(self) -> str | None:
        """The code of the seat that would be kept for a guest who dropped now."""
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

    def is_idle(self, limit_s: float) -> bool:
        """Never while a game runs: a bot covers a player, and a spectator needs no keys."""
        table = self._hub.directory.table_of(self)
        if table is not None and table.playing and not isinstance(table, TutorialTable):
            self.last_key_at = self.seconds()
        return self.seconds() - self.last_key_at > limit_s

    def disconnect(self) -> None:
        """A seat in a running game is kept. Safe to call twice."""
        if self.is_online:
            super().disconnect()
            self._hub.lobby.forget(self)
            self._hub.roster.remove(self)
            self._hub.release(self, for_good=False)
            self._handle = None

    def lobby(self) -> Lobby:
        return self._hub.lobby.read(self) if self.is_online else Lobby(0, (), 0, ())

    def quick_play(self) -> None:
        self._check_free()
        hub = self._hub
        waiting = (table for table in hub.directory.listed.values() if table.game is None)
        if table := next((table for table in waiting if table.players < MAX_PLAYERS), None):
            self._enter(table, wants_seat=True)
            return
        table = self._host(public=True)
        if any(map(hub.is_in_lobby, hub.roster.online)):
            table.start_soon()
        else:
            table.start()

    def solo(self, players: int, level: Level | None = None) -> None:
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise Refused(Reason.BAD_PLAYER_COUNT)
        table = self._host(public=False, level=level)
        table.seats.fill(players, table.settings.bot_level)
        table.start()

    def tutorial(self) -> None:
        self._count_new_table()
        hub = self._hub
        hub.lobby.forget(self)
        TutorialTable(self.services, hub.directory, hub.free_code(), TableSettings()).teach(self)

    def create(self, *, public: bool) -> None:
        self._host(public)

    def join(self, code: str) -> None:
        code = codes.table_code(code)
        if (table := self._find(code)) is None:
            self._hub.guesses.count_new_code(self.identity)
            self._host(public=False, code=code)
        else:
            self._enter(table, wants_seat=True)

    def watch(self, code: str) -> None:
        code = codes.table_code(code)
        if (table := self._find(code)) is None:
            raise self._hub.guesses.wrong(self.identity, Reason.NO_SUCH_TABLE, code)
        self._enter(table, wants_seat=False)

    def rejoin(self, code: str) -> None:
        self._check_free()
        hub, wanted = self._hub, codes.digest(code)
        hub.guesses.check(self.identity)
        if (kept := hub.directory.kept_seat(lambda seat: seat.rejoin_digest == wanted)) is None:
            raise hub.guesses.wrong(self.identity, Reason.WRONG_REJOIN_CODE)
        table, seat = kept
        lingering = seat.person
        self.take_news()  # It may say that their own name is taken.
        self.rejoin_code = codes.as_issued(code)
        hub.lobby.forget(self)
        table.readmit(self, seat)
        if lingering is not None:
            lingering.dismiss(Topic.SEAT_TAKEN_ELSEWHERE)
        if self.player_id is None and hub.roster.is_free(seat.name):
            hub.roster.rename(self, seat.name)
        self._make_names_differ(table, but=seat)
        seat.name = self.name
        table.changed()

    def _check_free(self) -> None:
        if not self.is_online:
            raise Refused(Reason.SESSION_ENDED)
        if self.code is not None:
            raise Refused(Reason.STILL_AT_TABLE, self.code)

    def _find(self, code: str) -> Table | None:
        self._check_free()
        table, address = self._hub.directory.tables.get(code), self.identity.address
        # A code that someone at this address is using is no secret from their colleagues.
        if table is None or all(person.identity.address != address for person in table.people):
            self._hub.guesses.check(self.identity)
        return table

    def _count_new_table(self) -> None:
        self._check_free()
        if not self._table_allowance.spend(self.seconds()):
            raise Refused(Reason.TOO_MANY_NEW_TABLES)

    def _host(
        self, public: bool, code: str | None = None, level: Level | None = None
    ) -> HostedTable:
        self._count_new_table()
        level = level or (Level.EASY if self.settings.hints else Level.NORMAL)
        table = self._hub.new_table(TableSettings(public, bot_level=level), code)
        self._enter(table, wants_seat=True)
        return table

    def _enter(self, table: Table, wants_seat: bool) -> None:
        if not isinstance(table, HostedTable):
            raise Refused(Reason.IS_TUTORIAL)
        sits_at_once = wants_seat and table.game is None and table.players < MAX_PLAYERS
        if not sits_at_once and table.info.watchers >= self.services.limits.watchers:
            raise Refused(Reason.TOO_MANY_WATCHERS)
        self._hub.lobby.forget(self)
        self.rejoin_code = None
        namesake = self._make_names_differ(table)
        if namesake is not None and namesake.is_held:
            # This is most likely a guest who dropped, and who wants that seat and not another.
            self.tell(Notice(Topic.SEAT_IS_KEPT_FOR_NAME, namesake.name))
            wants_seat = False
        (table.join if wants_seat else table.watch)(self)

    def _make_names_differ(self, table: Table, but: Seat | None = None) -> Seat | None:
        """An absent guest's name is free in the hub, but not at their table. Returns their seat."""
        by_name = {fold_name(seat.name): seat for seat in table.seats if seat is not but}
        if (namesake := by_name.get(fold_name(self.name))) is not None:
            other_name = self._hub.roster.free_name(self.name, avoid=by_name)
            if self.player_id is None:
                self._hub.roster.rename(self, other_name)
            else:
                namesake.name = other_name
        return namesake
