"""The hub's front door: who a connection is, and what outlives a restart."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from moth_tui.contract import Notice, Refused
from moth_tui.crashes import describe_crash
from moth_tui.text import NAME_CELLS, clean, cut
from server.hub.account import free_name
from server.hub.codes import LinkCodes
from server.hub.directory import Directory
from server.hub.house import House
from server.hub.place import Place
from server.hub.table import Table
from server.hub.visitor import Visitor
from server.limits import Allowances, Rate
from server.store import Player, StoreError, fold_name

log = logging.getLogger(__name__)


class Hub:
    def __init__(self, house: House) -> None:
        self.house = house
        self.directory = Directory(house)
        self.link_codes = LinkCodes(house.clock)
        self._wrong_codes = Allowances(house.limits.wrong_codes)
        self._new_codes = Allowances(Rate(2 * house.limits.per_address, 1))
        self._restore_games()

    def connect(self, asked_name: str, fingerprint: str | None, address: str) -> Visitor:
        """`fingerprint` must be of a key that was proved. `address` is what limits count by."""
        player = None if fingerprint is None else self.house.store.players.by_key(fingerprint)
        lingering = player and self.directory.visitor_named(player.name)
        name = player.name if player else free_name(self.directory, asked_name)
        visitor = Visitor(self, name, fingerprint, address)
        asked_name = cut(clean(asked_name[:64]), NAME_CELLS).strip()
        if fold_name(asked_name) not in ("", fold_name(name)):
            why = "Your key is known here" if player else f"{asked_name} is taken, so you play"
            visitor.tell([Notice(f"{why} as {name}.")])
        if player is None and fingerprint is not None:
            player = self._register(fingerprint, name)
        if player is not None:
            visitor.account.player_id, visitor.account.settings = player.id, player.settings
            self.return_to_seat(visitor)
        if lingering:
            self.displace(name)
        self.directory.add_visitor(visitor)
        return visitor

    def displace(self, name: str) -> None:
        if (visitor := self.directory.visitor_named(name)) is not None:
            visitor.dismiss("You connected from somewhere else.")

    def return_to_seat(self, visitor: Visitor) -> None:
        player_id = visitor.account.player_id
        if held := self.directory.held_seat(lambda sitter: sitter.player_id == player_id):
            table, sitter = held
            table.readmit(Place(visitor, table, wants_seat=False), sitter)

    @contextmanager
    def guessing(self, visitor: Visitor) -> Iterator[Callable[[str], Refused]]:
        """Around a code's look-up. After too many wrong ones, right ones are refused too."""
        now = self.house.clock.now()
        allowance = self._wrong_codes.of(visitor.address, now)
        if allowance.left(now) < 1:
            raise Refused("Too many wrong codes from your address. Wait a few seconds.")

        def wrong(why: str) -> Refused:
            allowance.spend(now)
            log.info("refused address=%s why='wrong code'", visitor.address)
            return Refused(why)

        yield wrong

    def count_new_code(self, visitor: Visitor) -> None:
        """`join` makes a table where it finds none, so guesses made that way are counted here."""
        now = self.house.clock.now()
        allowance = self._new_codes.of(visitor.address, now)
        if self.house.limits.per_address and not allowance.spend(now):
            with self.guessing(visitor) as wrong:
                raise wrong("Too many new tables from your address. Wait a few seconds.")

    def announce(self, text: str) -> None:
        for visitor in self.directory.visitors.values():
            visitor.tell([Notice(text)])

    def close(self, why: str) -> None:
        """Running games stay in the journal, exactly as the players last saw them."""
        for table in list(self.directory.tables.values()):
            table.suspend()
        for visitor in list(self.directory.visitors.values()):
            visitor.dismiss(why)
        self.directory.close()
        self.house.stalls.close()

    def _register(self, fingerprint: str, name: str) -> Player | None:
        try:
            return self.house.store.players.register(fingerprint, name)
        except StoreError as error:
            log.warning("a new key plays as a guest: %s", error)
            return None

    def _restore_games(self) -> None:
        running = self.house.store.journal.running()
        # A failing disk can keep an abandoned game after its code has been used again.
        newest = {saved.table.code: saved for saved in running}
        for saved in running:
            code = saved.table.code
            if newest[code] is not saved:
                code = self.directory.free_code()
            table = Table(self.house, self.directory, code, saved.table.public)
            try:
                table.restore(saved)
            except Exception as error:
                log.error("game %d cannot be restored: %s", saved.id, describe_crash(error))
            else:
                log.info("game restored table=%r", table.code)
