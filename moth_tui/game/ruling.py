"""One decision in the making: the events so far, and the state they lead to."""

from random import Random

from msgspec import Struct

from moth_tui.game.events import Event
from moth_tui.game.evolve import evolve
from moth_tui.game.state import State


class Conditions(Struct, frozen=True):
    """What the server measured and the rules allow for."""

    round_trips_ms: tuple[int, ...] = ()
    """By seat; empty when nobody is on a network."""
    stall_ms: int = 0
    """The server's longest stall since the open race was cued."""


IDEAL = Conditions()


class Ruling:
    __slots__ = ("conditions", "events", "now", "rng", "state")

    def __init__(self, state: State, now: int, rng: Random, conditions: Conditions) -> None:
        self.state = state
        self.now = now
        self.rng = rng
        self.conditions = conditions
        self.events: list[Event] = []

    def emit(self, event: Event) -> None:
        self.events.append(event)
        self.state = evolve(self.state, event)

    def lag(self, seat: int) -> int:
        trips = self.conditions.round_trips_ms
        return min(trips[seat], self.state.options.lag_cap_ms) if trips else 0
