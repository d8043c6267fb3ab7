"""The tables of one heat: dealing them, and calling time on the slow ones."""

from collections.abc import Callable, Sequence

from moth_tui.contract.party import HeatListing
from server.hub.parties import pacing
from server.hub.parties.heat_table import HeatTable
from server.hub.parties.scoring import Outcome
from server.hub.services import Services
from server.hub.timing.clock import Alarm
from server.store import HeatRecord

# Forty screens that changed page in the same instant would stall the races at other tables.
_TABLE_GAP_S = 0.04


class Heat:
    """It begins paused."""

    def __init__(self, services: Services, plans: Sequence[HeatRecord], party_s: float) -> None:
        self.plans = plans
        self.tables: list[HeatTable] = []
        """Those that are open."""
        self.undealt = [plan for plan in plans if plan.game_id is None]
        self._services = services
        self._longest_s = pacing.longest_heat_s(party_s)
        self._began_at: float | None = None
        self._dealing = Alarm(services.clock)
        self._last_call = Alarm(services.clock)

    @property
    def has_final(self) -> bool:
        return any(plan.is_final for plan in self.plans)

    @property
    def is_over(self) -> bool:
        return not self.undealt and not any(table.is_in_play for table in self.tables)

    def elapsed_s(self) -> float:
        """At speed 1."""
        if self._began_at is None:
            return 0
        return (self._services.clock.now() - self._began_at) * self._services.speed

    def number_of(self, plan: HeatRecord) -> int:
        return self.plans.index(plan) + 1

    def listings(self, name_of: Callable[[int], str]) -> tuple[HeatListing, ...]:
        in_play = [table.plan for table in self.tables if table.is_in_play] + self.undealt
        return tuple(
            HeatListing(number, tuple(map(name_of, plan.seated)), plan.is_final, plan in in_play)
            for number, plan in enumerate(self.plans, 1)
        )

    def go_on(self, deal: Callable[[HeatRecord], None], outcomes: Sequence[Outcome]) -> None:
        """Starts the heat, or resumes it after a pause."""
        played_s = [table.runner.now() / 1000 for table in self.tables]
        played_s += [_length_s(outcome) for outcome in outcomes if outcome.table in self.plans]
        self._began_at = self._services.clock.now() - max(played_s, default=0)
        for table in list(self.tables):
            table.resume()
        self._deal_next(deal)
        self.pace(outcomes)

    def pace(self, outcomes: Sequence[Outcome]) -> None:
        """Sets the last call by the tables that have finished. A final is waited for."""
        if self._began_at is None:
            return
        speed, called_at = self._services.speed, self._longest_s
        finished = [outcome for outcome in outcomes if outcome.table in self.plans]
        if not self.has_final:
            lengths = [(len(o.table.members), _length_s(o) * speed) for o in finished]
            people = sum(len(plan.members) for plan in self.plans)
            called_at = min(called_at, pacing.time_called_at(lengths, people))
        elif any(outcome.table.is_final for outcome in finished):
            called_at = 0
        now = self._services.clock.now()
        when = self._began_at + (called_at - pacing.LAST_CALL_S) / speed
        self._last_call.set(max(now + _TABLE_GAP_S * len(self.undealt), when), self._call_time_soon)

    def pause(self) -> None:
        self.stop()
        self._began_at = None

    def stop(self) -> None:
        self._dealing.cancel()
        self._last_call.cancel()

    def _deal_next(self, deal: Callable[[HeatRecord], None]) -> None:
        if self.undealt:
            deal(self.undealt.pop(0))
        if self.undealt:
            when = self._services.clock.now() + _TABLE_GAP_S
            self._dealing.set(when, lambda: self._deal_next(deal))

    def _call_time_soon(self) -> None:
        for index, table in enumerate(list(self.tables)):
            table.call_time_soon(-index * _TABLE_GAP_S / self._services.speed)


def _length_s(outcome: Outcome) -> float:
    return sum(told.length_ms for told in outcome.story.rounds) / 1000
