"""What every table and session of one hub shares."""

from random import Random, SystemRandom

from moth_tui.contract.values import Invitation, TableSettings
from moth_tui.game.house_rules import HOUSE_RULES, with_rules
from moth_tui.game.options import Options
from server.hub.timing.clock import Clock
from server.hub.timing.loop_lag import LoopLag
from server.limits import Limits
from server.store import Store


class Services:
    def __init__(
        self,
        clock: Clock,
        store: Store,
        limits: Limits,
        speed: float = 1.0,
        seed: int | None = None,
    ) -> None:
        self.clock = clock
        self.store = store
        self.limits = limits
        self.speed = speed
        self.loop_lag = LoopLag(clock)
        self.animates = True
        """False while the server is short of time."""
        self.invitation: Invitation | None = None
        self._seeds = None if seed is None else Random(seed)

    def options(self, settings: TableSettings) -> Options:
        timers = Options().relaxed() if settings.relaxed else Options()
        # A room may have stored a rule that a later release no longer has.
        rules = [name for name in settings.rules if name in HOUSE_RULES]
        return with_rules(timers.faster(self.speed), rules)

    def new_rng(self) -> Random:
        """Unpredictable unless a seed was asked for: seen cards must not give the deck away."""
        return SystemRandom() if self._seeds is None else Random(self._seeds.getrandbits(64))
