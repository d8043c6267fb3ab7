"""Who is online and which tables exist, and the lobby's picture of both."""

from __future__ import annotations

from collections.abc import Callable
from itertools import chain, islice
from typing import TYPE_CHECKING

from moth_tui.bots.levels import NAMES
from moth_tui.contract import Lobby
from server.hub.clock import Alarm
from server.hub.codes import new_table_code
from server.store import DEPARTED, fold_name

if TYPE_CHECKING:
    from server.hub.house import House
    from server.hub.seats import Sitter
    from server.hub.table import Table
    from server.hub.visitor import Visitor

_NAMES_SHOWN = 24
_TABLES_SHOWN = 20
# The lobby redraws a few screens at a time, so its cost does not grow with the crowd.
_REDRAW_GAP_S = 0.05
_REDRAWS_AT_ONCE = 3
_RESERVED = {fold_name(name) for name in chain(*NAMES.values(), ("you", "admin", DEPARTED))}


class Directory:
    def __init__(self, house: House) -> None:
        self.visitors: dict[str, Visitor] = {}
        """By folded name."""
        self.tables: dict[str, Table] = {}
        self._house = house
        self._listed: dict[str, Table] = {}
        self._emptied: dict[str, Table] = {}
        self._lobby: Lobby | None = None
        self._current: dict[Visitor, None] = {}
        self._outdated: dict[Visitor, None] = {}
        self._alarm = Alarm(house.clock)

    def add_visitor(self, visitor: Visitor) -> None:
        self.visitors[fold_name(visitor.account.name)] = visitor
        self._changed()

    def remove_visitor(self, visitor: Visitor) -> None:
        del self.visitors[fold_name(visitor.account.name)]
        self._current.pop(visitor, None)
        self._outdated.pop(visitor, None)
        self._changed()

    def visitor_named(self, name: str) -> Visitor | None:
        return self.visitors.get(fold_name(name))

    def is_free(self, name: str) -> bool:
        folded = fold_name(name)
        if not folded or folded in self.visitors or folded in _RESERVED:
            return False
        return self._house.store.players.by_name(name) is None

    def table_changed(self, table: Table) -> None:
        self.tables[table.code] = table
        was_listed = self._listed.get(table.code) is not None
        attended = bool(table.seats.present())
        if attended:
            self._emptied.pop(table.code, None)
        if attended and table.public:
            self._listed[table.code] = table
        else:
            self._listed.pop(table.code, None)
        if was_listed or table.code in self._listed:
            self._changed()

    def table_emptied(self, table: Table) -> None:
        self._emptied[table.code] = table

    def limit_paused_tables(self) -> None:
        """One out for one in. A restart pauses every game, and must lose none to this limit."""
        if len(self._emptied) > self._house.limits.paused_tables:
            next(iter(self._emptied.values())).close("Nobody came back to that table.")

    def remove_table(self, table: Table) -> None:
        self.tables.pop(table.code, None)
        self._emptied.pop(table.code, None)
        if self._listed.pop(table.code, None) is not None:
            self._changed()

    def free_code(self) -> str:
        return next(code for code in iter(new_table_code, None) if code not in self.tables)

    def open_table(self) -> Table | None:
        waiting = (table for table in self._listed.values() if table.sitting is None)
        return next((table for table in waiting if table.seats.has_room()), None)

    def held_seat(self, is_theirs: Callable[[Sitter], bool]) -> tuple[Table, Sitter] | None:
        newest_first = reversed(self.tables.values())
        seats = ((table, sitter) for table in newest_first for sitter in table.seats)
        return next((seat for seat in seats if is_theirs(seat[1])), None)

    def lobby(self, reader: Visitor) -> Lobby:
        self._outdated.pop(reader, None)
        self._current[reader] = None
        if self._lobby is None:
            newest = islice(reversed(self.visitors.values()), _NAMES_SHOWN)
            tables = sorted(self._listed.values(), key=lambda table: table.sitting is not None)
            self._lobby = Lobby(
                len(self.visitors),
                tuple(visitor.account.name for visitor in newest),
                len(tables),
                tuple(table.sign() for table in tables[:_TABLES_SHOWN]),
            )
        return self._lobby

    def close(self) -> None:
        self._alarm.cancel()

    def _changed(self) -> None:
        self._lobby = None
        self._outdated |= self._current
        self._current.clear()
        self._schedule_redraws()

    def _schedule_redraws(self) -> None:
        if self._outdated and self._alarm.when is None:
            self._alarm.set(self._house.clock.now() + _REDRAW_GAP_S, self._redraw_some)

    def _redraw_some(self) -> None:
        for reader in list(islice(self._outdated, _REDRAWS_AT_ONCE)):
            del self._outdated[reader]
            if reader.place is None:
                reader.tell([])
        self._schedule_redraws()
