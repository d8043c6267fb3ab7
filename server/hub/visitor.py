"""One connection, as the hub knows it: its news, and its ways to a table."""

from __future__ import annotations

import logging
from collections import deque
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from moth_tui.bots.levels import Level
from moth_tui.contract import Lobby, News, Refused
from moth_tui.crashes import describe_crash
from moth_tui.game.cards import MAX_PLAYERS, MIN_PLAYERS
from server.hub import codes
from server.hub.account import Account
from server.hub.place import Place
from server.hub.reflex import RoundTrip
from server.hub.table import Table
from server.hub.tutor import Tutor
from server.limits import Allowance
from server.store import fold_name

if TYPE_CHECKING:
    from server.hub.hub import Hub

log = logging.getLogger(__name__)

_MOST_MUTED = 100


def _nothing(*_: object) -> None:
    pass


class Visitor:
    def __init__(self, hub: Hub, name: str, fingerprint: str | None, address: str) -> None:
        self.account = Account(hub, self, name, fingerprint)
        self.address = address
        self.place: Place | None = None
        self.round_trip = RoundTrip()
        self.needs_time = False
        """For a screen reader: tables they sit at get relaxed timers."""
        self.hang_up: Callable[[str], None] = _nothing
        """Ends the connection, with one line that says why."""
        self._busy_at = now = hub.house.clock.now()
        self.chat_allowance = Allowance(hub.house.limits.chat, now)
        self._table_allowance = Allowance(hub.house.limits.new_tables, now)
        self._hub = hub
        self._news: deque[News] = deque(maxlen=512)
        self._wake: Callable[[], None] = _nothing
        self._muted: set[str] = set()
        self._gone = False

    @property
    def ping_ms(self) -> int:
        return self.round_trip.ms

    @property
    def animates(self) -> bool:
        return self._hub.house.animates

    def seconds(self) -> float:
        return self._hub.house.clock.now()

    def listen(self, wake: Callable[[], None]) -> None:
        if not self._gone:
            self._wake = wake

    def tell(self, news: Iterable[News]) -> None:
        self._news += news
        try:
            self._wake()
        except Exception as error:  # This is someone else's move, which must go on.
            log.error("a screen crashed: %s", describe_crash(error))
            self._wake = _nothing
            why = "Sorry, your screen hit a fault. Connect again to carry on."
            self._hub.house.clock.call_at(self.seconds(), lambda: self.dismiss(why))

    def take_news(self) -> list[News]:
        news = list(self._news)
        self._news.clear()
        return news

    def touch(self) -> None:
        self._busy_at = self.seconds()
        if (place := self.place) is not None and (sitter := place.sitter) is not None:
            sitter.timeouts = 0
            if sitter.covered:
                place.table.readmit(place, sitter)
            place.table.relieve_idle_host(sitter)

    def is_idle(self, limit_s: float) -> bool:
        """Never while a game runs: a bot covers a player, and a spectator needs no keys."""
        if self.place is not None and self.place.table.playing and not self.place.room.coaching:
            self._busy_at = self.seconds()
        return self.seconds() - self._busy_at > limit_s

    def disconnect(self) -> None:
        """A seat in a running game is kept. Safe to call twice."""
        if not self._gone:
            self._gone = True
            self._wake = self.hang_up = _nothing
            self._hub.directory.remove_visitor(self)
            self.account.close()
            if self.place is not None:
                self.place.table.release(self.place, for_good=False)

    def dismiss(self, why: str) -> None:
        """Hangs up first, while the farewell can still tell a guest how to get their seat back."""
        try:
            self.hang_up(why)
        finally:
            self.disconnect()

    def lobby(self) -> Lobby:
        if self._gone:
            return Lobby(0, (), 0, ())
        return self._hub.directory.lobby(self)

    def quick_play(self) -> None:
        self._check_free()
        if (table := self._hub.directory.open_table()) is not None:
            self._enter(table, wants_seat=True)
            return
        table = self._host(public=True)
        if any(other.place is None for other in self._hub.directory.visitors.values()):
            table.start_soon()
        else:
            table.start()

    def solo(self, players: int) -> None:
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise Refused(f"A game takes {MIN_PLAYERS} to {MAX_PLAYERS} players.")
        table = self._host(public=False)
        table.seats.fill(players, table.bot_level)
        table.start()

    def tutorial(self) -> None:
        table = self._host(public=False)
        table.seats.fill(MIN_PLAYERS, Level.EASY)
        table.play(Tutor(table, 0))

    def create(self, *, public: bool) -> None:
        self._host(public)

    def join(self, code: str) -> None:
        self._check_free()
        code = codes.table_code(code)
        with self._hub.guessing(self):
            table = self._hub.directory.tables.get(code)
        if table is None:
            self._hub.count_new_code(self)
            self._host(public=False, code=code)
        else:
            self._enter(table, wants_seat=True)

    def watch(self, code: str) -> None:
        self._check_free()
        code = codes.table_code(code)
        with self._hub.guessing(self) as wrong:
            if (table := self._hub.directory.tables.get(code)) is None:
                raise wrong(f"There is no table {code}.")
        self._enter(table, wants_seat=False)

    def rejoin(self, code: str) -> None:
        self._check_free()
        wanted, directory = codes.digest(code), self._hub.directory
        with self._hub.guessing(self) as wrong:
            held = directory.held_seat(lambda sitter: sitter.rejoin_digest == wanted)
            if held is None:
                raise wrong("No seat is kept for that rejoin code.")
        table, sitter = held
        lingering = sitter.place.visitor if sitter.place else None
        place = Place(self, table, wants_seat=False)
        place.rejoin_code = codes.as_issued(code)
        self._news.clear()
        table.readmit(place, sitter)
        if lingering is not None:
            lingering.dismiss("You took this seat from another connection.")
        if self.account.guest and directory.is_free(sitter.name):
            self.account.go_by(sitter.name)
        sitter.name = self.account.name
        table.changed()

    def is_muted(self, name: str) -> bool:
        return bool(self._muted) and fold_name(name) in self._muted

    def toggle_mute(self, name: str) -> None:
        if len(self._muted) >= _MOST_MUTED and not self.is_muted(name):
            raise Refused(f"You can mute {_MOST_MUTED} people at most.")
        self._muted ^= {fold_name(name)}

    def _check_free(self) -> None:
        if self._gone:
            raise Refused("This connection has ended.")
        if self.place is not None:
            raise Refused(f"You are still at table {self.place.table.code}. Leave it first.")

    def _host(self, public: bool, code: str | None = None) -> Table:
        self._check_free()
        if not self._table_allowance.spend(self.seconds()):
            raise Refused("That is a lot of new tables. Try again in a moment.")
        directory = self._hub.directory
        table = Table(self._hub.house, directory, code or directory.free_code(), public)
        if self.account.settings.hints:
            table.bot_level = Level.EASY
        self._enter(table, wants_seat=True)
        return table

    def _enter(self, table: Table, wants_seat: bool) -> None:
        if table.room.coaching is not None:
            raise Refused("That table is someone's tutorial.")
        sits_at_once = wants_seat and table.sitting is None and table.seats.has_room()
        if not sits_at_once and table.watchers >= self._hub.house.limits.watchers:
            raise Refused("That table has all the spectators it can take.")
        table.admit(Place(self, table, wants_seat))
