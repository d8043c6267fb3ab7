"""Which parties are running, who is in which, and bringing them back after a restart."""

import logging
from collections.abc import Sequence

from msgspec.structs import replace

from moth_tui.contract.values import TableSettings
from moth_tui.game.story import Story, tell
from server.crashes import describe_crash
from server.hub.parties.party import Party
from server.hub.parties.scoring import Outcome
from server.hub.people.person import Person
from server.hub.services import Services
from server.hub.tables.attribution import restored_seats
from server.hub.tables.directory import Directory
from server.store import PartyRecord, RunningGame

log = logging.getLogger(__name__)


class PartyDirectory:
    def __init__(self, services: Services, tables: Directory) -> None:
        self.running: dict[str, Party] = {}
        """By code. A party frees its code as it ends, while people still read its results."""
        self._services = services
        self._tables = tables
        self._party_of: dict[Person, Party] = {}

    def party_of(self, person: Person) -> Party | None:
        return self._party_of.get(person)

    def membership(self, person: Person, digest: str | None = None) -> tuple[Party, int] | None:
        """The party that expects this player, or the holder of this rejoin code, back."""
        for party in self.running.values():
            member = party.members.with_proof(person, digest)
            if member is not None and not party.members.records[member].has_left:
                return party, member
        return None

    def start(
        self,
        code: str,
        settings: TableSettings,
        players: Sequence[Person],
        watchers: Sequence[Person],
    ) -> None:
        if any(person.identity.needs_time for person in players):
            # Their sitting down relaxed the waiting room. Only their own tables need to be slow.
            settings = replace(settings, relaxed=False)
        record = PartyRecord(code, settings)
        party = self._open(record, self._services.store.parties.begin(record))
        for person in players:
            party.admit(person, party.members.add(person))
        for person in watchers:
            party.admit(person, None)
        log.info("party started code=%r players=%r", code, [person.name for person in players])
        party.go_on()

    def restore(self, heats: Sequence[RunningGame]) -> None:
        """Parties come back paused. `heats` are the running games that belong to any of them."""
        store, unclaimed = self._services.store, {saved.id: saved for saved in heats}
        # A failing disk can keep a party that has ended after its code has been used again.
        for party_id, record in reversed(store.parties.running().items()):
            if not record.heats or record.code in self.running:
                store.parties.abandon(party_id)
                continue
            party = self._open(record, party_id)
            party.pause()
            try:
                self._restore_tables(party, unclaimed)
            except Exception as error:
                log.error("party %d is not whole: %s", party_id, describe_crash(error))
            log.info("party restored code=%r", record.code)
        # These were dealt in the instant before the stop, and nobody saw them.
        for game_id in unclaimed:
            store.journal.abandon(game_id)

    # What parties tell it.

    def person_moved(self, person: Person, party: Party | None) -> None:
        if party is None:
            del self._party_of[person]
        else:
            self._party_of[person] = party

    def party_ended(self, party: Party) -> None:
        del self.running[party.code]

    def _open(self, record: PartyRecord, stored_id: int | None) -> Party:
        party = self.running[record.code] = Party(
            self._services, self._tables, self, record, stored_id
        )
        return party

    def _restore_tables(self, party: Party, running: dict[int, RunningGame]) -> None:
        for plan in party.record.heats:
            if plan.game_id is None:
                continue
            if plan.game_id in running and plan in party.heat.plans:
                saved = running.pop(plan.game_id)
                seats = restored_seats(saved.table.seats, saved.table.settings.bot_level)
                party.open_table(plan, seats).restore(saved)
            elif (game := self._services.store.results.finished(plan.game_id)) is not None:
                story = tell(game.events) if game.events else Story([], [])
                party.round_over(Outcome(plan, game.totals, story))
