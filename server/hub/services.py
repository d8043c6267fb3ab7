"""What every table and session of one hub shares."""

from random import Random, SystemRandom

from moth_tui.contract.values import Invitation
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

    def options(self, relaxed: bool) -> Options:
        return (Options().relaxed() if relaxed else Options()).faster(self.speed)

    def new_rng(self) -> Random:
        """Unpredictable unless a seed was asked for: seen cards must not give the deck away."""
        return SystemRandom() if self._seeds is None else Random(self._seeds.getrandbits(64))
