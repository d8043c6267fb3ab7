"""Everything that sessions share: who is online, the tables, and what outlives a restart."""

import logging
from itertools import islice

from moth_tui.contract.notices import Notice, Topic
from moth_tui.contract.values import Lobby, TableSettings
from server.crashes import describe_crash
from server.hub import codes
from server.hub.lobby import LobbyFeed
from server.hub.people.guesses import Guesses
from server.hub.people.person import Person
from server.hub.people.roster import Roster
from server.hub.services import Services
from server.hub.tables.attribution import restored_seats
from server.hub.tables.directory import Directory
from server.hub.tables.hosted import HostedTable
from server.hub.tables.seats import Seats
from server.hub.timing.clock import Alarm

log = logging.getLogger(__name__)

_NAMES_SHOWN = 24
_TABLES_SHOWN = 20
_RETRY_WRITES_S = 5


class Hub:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.lobby = LobbyFeed(services.clock, self._describe_lobby)
        self.roster = Roster(services.store, self.lobby.changed)
        self.directory = Directory(services.limits.paused_tables, self.lobby.changed)
        self.guesses = Guesses(services.clock, services.limits)
        self.link_codes = codes.LinkCodes(services.clock)
        self._restore_games()
        self._write_alarm = Alarm(services.clock)
        self._retry_writes()

    def free_code(self) -> str:
        drawn = iter(codes.new_table_code, None)
        return next(code for code in drawn if code not in self.directory.tables)

    def new_table(
        self, settings: TableSettings, code: str | None = None, seats: Seats | None = None
    ) -> HostedTable:
        return HostedTable(self.services, self.directory, code or self.free_code(), settings, seats)

    def code_of(self, person: Person) -> str | None:
        """That of their table; None in the lobby."""
        table = self.directory.table_of(person)
        return None if table is None else table.code

    def is_in_lobby(self, person: Person) -> bool:
        return self.code_of(person) is None

    def return_to_seat(self, person: Person) -> None:
        if kept := self.directory.kept_seat(lambda seat: seat.player_id == person.player_id):
            self.lobby.forget(person)
            kept[0].readmit(person, kept[1])

    def release(self, person: Person, *, for_good: bool) -> None:
        if (table := self.directory.table_of(person)) is not None:
            table.release(person, for_good=for_good)

    def announce(self, text: str) -> None:
        for person in self.roster.online:
            person.tell(Notice(Topic.ANNOUNCEMENT, text))

    def close(self) -> None:
        """Running games stay in the journal, exactly as the players last saw them."""
        for table in list(self.directory.tables.values()):
            table.suspend()
        for person in list(self.roster.online):
            person.dismiss(Topic.RESTARTING)
        self.lobby.close()
        self._write_alarm.cancel()
        self.services.loop_lag.close()

    def _retry_writes(self) -> None:
        """A game that ended while the disk was full has no next move to get it written."""
        self._write_alarm.set(self.services.clock.now() + _RETRY_WRITES_S, self._retry_writes)
        self.services.store.journal.retry()

    def _describe_lobby(self) -> Lobby:
        people = list(self.roster.online)
        tables = sorted(self.directory.listed.values(), key=lambda table: table.game is not None)
        return Lobby(
            len(people),
            tuple(person.name for person in islice(reversed(people), _NAMES_SHOWN)),
            len(tables),
            tuple(table.listing() for table in tables[:_TABLES_SHOWN]),
        )

    def _restore_games(self) -> None:
        running = self.services.store.journal.running()
        # A failing disk or a fault can keep an old game after its code has been used again.
        newest = {saved.table.code: saved for saved in running}
        for saved in running:
            code = saved.table.code if newest[saved.table.code] is saved else None
            settings = saved.table.settings
            try:
                seats = restored_seats(saved.table.seats, settings.bot_level)
                table = self.new_table(settings, code, seats)
                table.restore(saved)
            except Exception as error:
                log.error("game %d cannot be restored: %s", saved.id, describe_crash(error))
            else:
                log.info("game restored table=%r", table.code)
