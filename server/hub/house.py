"""What every table and visitor of one hub shares."""

from random import Random, SystemRandom

from moth_tui.game.options import Options
from server.hub.clock import Clock
from server.hub.stalls import Stalls
from server.limits import Limits
from server.store import Store


class House:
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
        self.stalls = Stalls(clock)
        self.animates = True
        """False while the server is short of time."""
        self.ssh_command = ""
        """How to reach this server; empty when there is none."""
        self._seeds = None if seed is None else Random(seed)

    def options(self, relaxed: bool) -> Options:
        return (Options().relaxed() if relaxed else Options()).faster(self.speed)

    def new_rng(self) -> Random:
        """Unpredictable unless a seed was asked for: seen cards must not give the deck away."""
        return SystemRandom() if self._seeds is None else Random(self._seeds.getrandbits(64))

    def command(self, words: str) -> str:
        return self.ssh_command and f"{self.ssh_command} {words}"
