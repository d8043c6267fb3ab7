"""One table of one heat. It plays a single round, on which time can be called."""

from msgspec.structs import replace

from moth_tui.contract.values import HeatLabel, TableInfo, TableSettings
from moth_tui.game.commands import CallTime
from moth_tui.game.game import Game
from moth_tui.game.story import tell
from server.hub.parties.pacing import LAST_CALL_S
from server.hub.parties.scoring import Outcome
from server.hub.services import Services
from server.hub.tables.attribution import Attribution
from server.hub.tables.table import Table, TableListener
from server.hub.timing.countdown import Countdown
from server.store import HeatRecord, TableRecord


class HeatTable(Table):
    def __init__(
        self,
        services: Services,
        listener: TableListener,
        code: str,
        settings: TableSettings,
        attribution: Attribution,
        game: Game,
        *,
        party_id: int,
        plan: HeatRecord,
        number: int,
    ) -> None:
        super().__init__(services, listener, code, settings, attribution, game)
        self.plan = plan
        self.number = number
        self.last_call = Countdown(services.clock)
        self._party_id = party_id
        if settings.relaxed:
            # Two long turns would keep every other table waiting.
            self.missed_moves_until_covered = 1

    @property
    def is_in_play(self) -> bool:
        return not (self.is_at_scores or self.runner.finished)

    def outcome(self) -> Outcome:
        story = tell(self.events)
        return Outcome(self.plan, story.rounds[0].points, story)

    def record(self) -> TableRecord:
        return replace(super().record(), party_id=self._party_id)

    def call_time_soon(self, delay_s: float) -> None:
        if self.is_in_play and self.last_call.seconds_left is None:
            seconds = LAST_CALL_S / self.services.speed + delay_s
            self.last_call.start(seconds, self.changed, self._call_time)

    def pause(self) -> None:
        self.last_call.stop()
        super().pause()

    def suspend(self) -> None:
        self.last_call.stop()
        super().suspend()

    def _describe(self) -> TableInfo:
        plan, ends_in_s = self.plan, self.last_call.seconds_left
        heat = HeatLabel(plan.heat, self.number, plan.is_final, ends_in_s)
        return replace(super()._describe(), heat=heat)

    def _call_time(self) -> None:
        self.runner.move(None, CallTime())
