"""Which tables exist, which of them the lobby lists, and who is at which."""

from collections.abc import Callable

from moth_tui.contract.notices import Topic
from server.hub.people.person import Person
from server.hub.tables.hosted import HostedTable
from server.hub.tables.seats import Seat
from server.hub.tables.table import Table


class Directory:
    def __init__(self, most_deserted: int, on_listing_change: Callable[[], None]) -> None:
        self.tables: dict[str, Table] = {}
        self.listed: dict[str, HostedTable] = {}
        self._table_of: dict[Person, Table] = {}
        self._deserted: dict[str, Table] = {}
        self._most_deserted = most_deserted
        self._on_listing_change = on_listing_change

    def table_of(self, person: Person) -> Table | None:
        return self._table_of.get(person)

    def kept_seat(self, is_theirs: Callable[[Seat], bool]) -> tuple[Table, Seat] | None:
        newest_first = reversed(self.tables.values())
        seats = ((table, seat) for table in newest_first for seat in table.seats)
        return next((found for found in seats if is_theirs(found[1])), None)

    # What tables tell it.

    def person_moved(self, person: Person, table: Table | None) -> None:
        if table is None:
            del self._table_of[person]
        else:
            self._table_of[person] = table

    def table_changed(self, table: Table) -> None:
        self.tables[table.code] = table
        was_listed, is_attended = table.code in self.listed, bool(table.seats.connected())
        if is_attended:
            self._deserted.pop(table.code, None)
        if is_attended and table.settings.public and isinstance(table, HostedTable):
            self.listed[table.code] = table
        else:
            self.listed.pop(table.code, None)
        if was_listed or table.code in self.listed:
            self._on_listing_change()

    def table_deserted(self, table: Table) -> None:
        """Closes the one that has waited longest, if too many wait. Restored games do not count."""
        self._deserted[table.code] = table
        if len(self._deserted) > self._most_deserted:
            next(iter(self._deserted.values())).close(Topic.NOBODY_CAME_BACK)

    def table_closed(self, table: Table) -> None:
        self.tables.pop(table.code, None)
        self._deserted.pop(table.code, None)
        if self.listed.pop(table.code, None) is not None:
            self._on_listing_change()
