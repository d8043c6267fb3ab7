"""A game in progress: its state and the events that led there."""

from collections.abc import Iterable
from random import Random

from moth_tui.game.cards import MAX_PLAYERS, MIN_PLAYERS
from moth_tui.game.commands import Command, Rejection
from moth_tui.game.decide import decide
from moth_tui.game.events import Event, GameStarted
from moth_tui.game.evolve import replay
from moth_tui.game.options import Options
from moth_tui.game.ruling import IDEAL, Conditions
from moth_tui.game.views import View
from moth_tui.game.visibility import see_state


class Game:
    def __init__(self, events: Iterable[Event], rng: Random) -> None:
        self.events = list(events)
        self.state = replay(self.events)
        self._rng = rng

    @classmethod
    def start(
        cls,
        players: int,
        options: Options,
        rng: Random,
        oldest: int = 0,
        rounds: int | None = None,
        deal_seed: str | None = None,
    ) -> "Game":
        """A game at time 0, whose first tick deals. One round per player unless told.

        Games with the same `deal_seed`, players and rules get the same hands and draw pile in
        each round, however they are played.
        """
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise ValueError(f"a game takes {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")
        return cls([GameStarted(0, players, rounds or players, oldest, options, deal_seed)], rng)

    def apply(
        self, seat: int | None, command: Command, now: int, conditions: Conditions = IDEAL
    ) -> list[Event] | Rejection:
        ruling = decide(self.state, seat, command, now, self._rng, conditions)
        if isinstance(ruling, Rejection):
            return ruling
        self.state = ruling.state
        self.events += ruling.events
        return ruling.events

    def view(self, seat: int | None) -> View:
        return see_state(self.state, seat)
