"""A party's course: heat, break, heat, and at last the final and the results.

It needs no host. What it stores is who sat where; points are always read from the games.
"""

import logging
import math
from typing import Protocol

from msgspec.structs import replace

from moth_tui.contract.notices import Notice, Topic
from moth_tui.contract.party import PartyInfo, PartyStage
from moth_tui.contract.results import Result
from moth_tui.contract.values import SeatStatus
from moth_tui.game.cards import MIN_PLAYERS
from server.hub.broadcast import Broadcast
from server.hub.parties import pacing
from server.hub.parties.heat import Heat
from server.hub.parties.heat_table import HeatTable
from server.hub.parties.members import Members
from server.hub.parties.scoreboard import Scoreboard
from server.hub.parties.scoring import Outcome
from server.hub.parties.seating import plan_heat
from server.hub.people.person import Person
from server.hub.services import Services
from server.hub.tables.directory import Directory
from server.hub.tables.seats import Seat, Seats
from server.hub.tables.table import WAIT_FOR_RETURN_S
from server.hub.timing.clock import Alarm
from server.hub.timing.countdown import Countdown
from server.store import HeatRecord, PartyRecord

log = logging.getLogger(__name__)


class PartyListener(Protocol):
    """What a party tells the hub."""

    def person_moved(self, person: Person, party: "Party | None") -> None: ...

    def party_ended(self, party: "Party") -> None: ...


class Party:
    def __init__(
        self,
        services: Services,
        directory: Directory,
        listener: PartyListener,
        record: PartyRecord,
        stored_id: int | None,
    ) -> None:
        self.code = record.code
        self.record = record
        self.stored_id = stored_id
        self.people: list[Person] = []
        """Everyone who is connected, spectators too."""
        self.members = Members(record.members)
        self.scoreboard = Scoreboard(self.members)
        self.stage = PartyStage.PAUSED
        self.broadcast = Broadcast(services.clock, self._describe)
        self._services = services
        self._directory = directory
        self._listener = listener
        self._length_s = 60 * record.settings.party_minutes
        self._heat_number = max((plan.heat for plan in record.heats), default=0)
        latest = [plan for plan in record.heats if plan.heat == self._heat_number]
        self.heat = Heat(services, latest, self._length_s)
        self._result: Result | None = None
        self._break = Countdown(services.clock)
        self._pause = Alarm(services.clock)

    # Coming and going.

    def admit(self, person: Person, member: int | None, with_proof: bool = False) -> None:
        """With no member they watch. Only a key or a rejoin code gets a seat and hand back."""
        if person not in self.people:
            self.people.append(person)
            self._listener.person_moved(person, self)
        if member is not None:
            lingering = self.members.present.get(member)
            self.members.arrive(member, person)
            if (kept := self.kept_seat(member)) is not None and with_proof:
                self._stop_watching(person)
                kept[1].name = person.name
                kept[0].readmit(person, kept[1])
            elif kept is not None:
                person.tell(Notice(Topic.SEAT_IS_KEPT_FOR_NAME, person.name))
            if lingering is not None:
                self._remove(lingering)
            self._save()
            self._go_on_when_ready()
        person.tell()
        self.broadcast.changed()

    def touch(self, person: Person) -> None:
        if self.members.idle and (member := self.members.of(person)) in self.members.idle:
            self.members.idle.remove(member)
            self._go_on_when_ready()
            self.broadcast.changed()

    def release(self, person: Person, *, for_good: bool) -> None:
        if (table := self._directory.table_of(person)) is not None:
            table.release(person, for_good=for_good)
            if person not in self.people:  # Their table has already passed it on.
                return
        if (member := self.members.of(person)) is not None:
            del self.members.present[member]
            self.members.records[member].has_left = for_good
        self._remove(person)
        if member is not None and for_good:
            # Whoever came back by name alone may leave a seat that is still kept for them.
            if (kept := self.kept_seat(member)) is not None:
                kept[0].vacate(kept[1])
            self._save()
            if not self.members.expected:
                self._finish()
        self.broadcast.changed()

    def kept_seat(self, member: int) -> tuple[HeatTable, Seat] | None:
        for table in self.heat.tables:
            if member in table.plan.seated:
                seat = table.seats[table.plan.seated.index(member)]
                return (table, seat) if seat.is_held else None
        return None

    # Its course.

    def go_on(self) -> None:
        """Starts the party, or ends a pause."""
        self._pause.cancel()
        if not self.heat.plans:
            self._next_heat()
            return
        self.stage = PartyStage.HEAT
        self.heat.go_on(self._deal, self.scoreboard.outcomes)
        self._check_heat()

    def pause(self) -> None:
        self.stage = PartyStage.PAUSED
        until = self._services.clock.now() + self._services.limits.paused_table_s
        self._pause.set(until, self._finish)
        self.broadcast.changed()

    def suspend(self) -> None:
        """For a restart: nothing more happens, and the store keeps the party as it is."""
        self.stage = PartyStage.FINISHED
        self.heat.stop()
        self._break.stop()
        self._pause.cancel()

    def open_table(self, plan: HeatRecord, seats: Seats) -> HeatTable:
        settings = self.record.settings
        relaxed = settings.relaxed or any(self.members.records[m].needs_time for m in plan.members)
        settings = replace(settings, single_round=True, relaxed=relaxed)
        number = self.heat.number_of(plan)
        table = HeatTable(self._services, self._directory, self, plan, number, settings, seats)
        self.heat.tables.append(table)
        return table

    def round_over(self, outcome: Outcome) -> None:
        self.scoreboard.outcomes.append(outcome)
        self.heat.pace(self.scoreboard.outcomes)
        self._check_heat()

    def table_closed(self, table: HeatTable, idle: list[Person]) -> None:
        self.heat.tables.remove(table)
        self.members.idle |= {m for m, person in self.members.present.items() if person in idle}
        self._check_heat()

    def _go_on_when_ready(self) -> None:
        if self.stage is not PartyStage.PAUSED or not self._heat_number:
            return
        now = self._services.clock.now()
        soon = now + WAIT_FOR_RETURN_S / self._services.speed
        if self.members.present.keys() >= set(self.members.expected):
            self.go_on()
        elif self._pause.when is None or soon < self._pause.when:
            self._pause.set(soon, self.go_on)

    def _check_heat(self) -> None:
        if self.stage is PartyStage.HEAT and self.heat.is_over:
            self.heat.stop()
            if not self.heat.has_final:
                self.stage = PartyStage.BREAK
                self._break.start(
                    pacing.BREAK_S / self._services.speed, self.broadcast.changed, self._next_heat
                )
            elif not self.heat.tables:
                self._finish()
        self.broadcast.changed()

    def _next_heat(self) -> None:
        if self.heat.has_final:
            self._finish()
            return
        self._close_tables()
        is_final = self._is_final_next()
        self.record.elapsed_s += self.heat.elapsed_s()
        self.heat = Heat(self._services, [], self._length_s)
        if not self.members.ready:
            self.pause()
            return
        self._heat_number += 1
        leaders, rng = self.scoreboard.leaders(), self._services.new_rng()
        programs = self.members.ready_programs
        plans = plan_heat(self._heat_number, leaders, is_final, self.record.heats, rng, programs)
        self.record.heats += plans
        self.members.renew_rejoin_codes()
        self._save()
        self.heat = Heat(self._services, plans, self._length_s)
        self.go_on()

    def _is_final_next(self) -> bool:
        elapsed_s = self.record.elapsed_s + self.heat.elapsed_s()
        return pacing.is_time_for_the_final(elapsed_s, self._heat_number, self._length_s)

    def _deal(self, plan: HeatRecord) -> None:
        seats = Seats(
            Seat.reserved(self.members.seat_record(m), SeatStatus.DROPPED) for m in plan.seated
        )
        seats.fill(MIN_PLAYERS, self.record.settings.bot_level)
        table = self.open_table(plan, seats)
        for index, member in enumerate(plan.seated):
            if (person := self.members.present.get(member)) is not None:
                self._stop_watching(person)
                table.seat_person(index, person)
        table.deal()
        plan.game_id = table.game.stored_id if table.game else None
        self._save()
        for member in set(plan.members) - set(self.members.expected):
            if (kept := self.kept_seat(member)) is not None:
                table.vacate(kept[1])
        self.broadcast.changed()

    def _finish(self) -> None:
        if self.stage is PartyStage.FINISHED:
            return
        self.suspend()
        self._close_tables()
        self._listener.party_ended(self)
        store = self._services.store
        self._result, finishers = self.scoreboard.result(self.code, int(store.now()))
        log.info(
            "party ended code=%r heats=%d ranked=%d", self.code, self._heat_number, len(finishers)
        )
        if self.stored_id is not None and finishers:
            store.parties.finish(self.stored_id, self._result, finishers)
        elif self.stored_id is not None:
            store.parties.abandon(self.stored_id)
        self.broadcast.changed()
        self._close_if_empty()

    def _close_tables(self) -> None:
        for table in list(self.heat.tables):
            table.close(None)

    def _stop_watching(self, person: Person) -> None:
        if (table := self._directory.table_of(person)) is not None:
            table.release(person, for_good=True)

    def _remove(self, person: Person) -> None:
        self._stop_watching(person)
        self.people.remove(person)
        self.broadcast.forget(person)
        self._listener.person_moved(person, None)
        self._close_if_empty()

    def _close_if_empty(self) -> None:
        if self.stage is PartyStage.FINISHED and not self.people:
            self.broadcast.close()

    def _save(self) -> None:
        if self.stored_id is not None and self.stage is not PartyStage.FINISHED:
            self._services.store.parties.save(self.stored_id, self.record)

    def _describe(self) -> PartyInfo:
        heat, is_break = self.heat, self.stage is PartyStage.BREAK
        tables = heat.listings(lambda member: self.members.records[member].name)
        in_play = (plan for plan, table in zip(heat.plans, tables, strict=True) if table.playing)
        left_s = self._length_s - self.record.elapsed_s - heat.elapsed_s()
        return PartyInfo(
            self.code,
            self._services.invitation,
            self.stage,
            self._heat_number,
            self._is_final_next() if is_break else heat.has_final,
            max(0, math.ceil(left_s / 60)),
            self._break.seconds_left,
            self.scoreboard.standings(
                self._heat_number, {m for plan in in_play for m in plan.members}
            ),
            tables,
            self._result,
        )
