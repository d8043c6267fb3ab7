"""Everything that sessions share: who is online, the tables and the parties."""

import logging
from itertools import islice

from moth_tui.contract.notices import Notice, Topic
from moth_tui.contract.values import Lobby, TableSettings
from server.crashes import describe_crash
from server.hub import codes
from server.hub.broadcast import Broadcast
from server.hub.parties.directory import PartyDirectory
from server.hub.parties.party import Party
from server.hub.parties.seating import table_sizes
from server.hub.people.guesses import Guesses
from server.hub.people.person import Person
from server.hub.people.roster import Roster
from server.hub.services import Services
from server.hub.tables.attribution import restored_seats
from server.hub.tables.directory import Directory
from server.hub.tables.hosted import HostedTable
from server.hub.tables.seats import Seat, Seats
from server.hub.tables.table import Table
from server.hub.timing.clock import Alarm

log = logging.getLogger(__name__)

_NAMES_SHOWN = 24
_TABLES_SHOWN = 20
_RETRY_WRITES_S = 5


class Hub:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.lobby = Broadcast(services.clock, self._describe_lobby)
        self.roster = Roster(services.store, self.lobby.changed)
        self.directory = Directory(services.limits.paused_tables, self.lobby.changed)
        self.parties = PartyDirectory(services, self.directory)
        self.guesses = Guesses(services.clock, services.limits)
        self.link_codes = codes.LinkCodes(services.clock)
        self._restore_games()
        self._write_alarm = Alarm(services.clock)
        self._retry_writes()

    def find(self, code: str) -> Table | Party | None:
        return self.directory.tables.get(code) or self.parties.running.get(code)

    def free_code(self) -> str:
        drawn = iter(codes.new_table_code, None)
        return next(code for code in drawn if self.find(code) is None)

    def new_table(
        self, settings: TableSettings, code: str | None = None, seats: Seats | None = None
    ) -> HostedTable:
        code = code or self.free_code()
        return HostedTable(
            self.services, self.directory, code, settings, seats, on_crowd=self._seat_crowd
        )

    def code_of(self, person: Person) -> str | None:
        """That of their party or table; None in the lobby."""
        where = self.parties.party_of(person) or self.directory.table_of(person)
        return None if where is None else where.code

    def is_in_lobby(self, person: Person) -> bool:
        return self.code_of(person) is None

    def return_to_seat(self, person: Person) -> None:
        """Puts a player back in the party or the seat that was kept for them, if there is one."""
        owner = person.player_id, person.identity.is_program
        self.lobby.forget(person)

        def is_theirs(seat: Seat) -> bool:
            return (seat.player_id, seat.is_program) == owner

        if found := self.parties.membership(person):
            found[0].admit(person, found[1], with_proof=True)
        elif kept := self.directory.kept_seat(is_theirs):
            kept[1].name = person.name
            kept[0].readmit(person, kept[1])

    def release(self, person: Person, *, for_good: bool) -> None:
        if where := self.parties.party_of(person) or self.directory.table_of(person):
            where.release(person, for_good=for_good)

    def announce(self, text: str) -> None:
        for person in self.roster.online:
            person.tell(Notice(Topic.ANNOUNCEMENT, text))

    def close(self) -> None:
        """Running games stay in the journal, exactly as the players last saw them."""
        for party in self.parties.running.values():
            party.suspend()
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
        self.services.store.parties.retry()

    def _seat_crowd(self, table: HostedTable) -> None:
        players = table.crowd
        others = [person for person in table.people if person not in players]
        programs = [person for person in others if person.identity.is_program]
        table.close(None)
        if table.is_quick:
            waiting = iter(players)
            for size in table_sizes(len(players)):
                smaller = self.new_table(table.settings)
                for person in islice(waiting, size):
                    smaller.join(person)
                smaller.start()
            for program in programs:
                program.tell(Notice(Topic.PROGRAM_TURNED_AWAY))
        else:
            watchers = [person for person in others if person not in programs]
            self.parties.start(table.code, table.settings, [*players, *programs], watchers)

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
        self.parties.restore([saved for saved in running if saved.table.party_id is not None])
        running = [saved for saved in running if saved.table.party_id is None]
        # A failing disk or a fault can keep an old game after its code has been used again.
        newest = {saved.table.code: saved for saved in running}
        for saved in running:
            keeps_code = (
                newest[saved.table.code] is saved and saved.table.code not in self.parties.running
            )
            code = saved.table.code if keeps_code else None
            settings = saved.table.settings
            try:
                seats = restored_seats(saved.table.seats, settings.bot_level)
                table = self.new_table(settings, code, seats)
                table.restore(saved)
            except Exception as error:
                log.error("game %d cannot be restored: %s", saved.id, describe_crash(error))
            else:
                log.info("game restored table=%r", table.code)
