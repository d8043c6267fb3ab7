"""The habits that a bot has noticed, from what the whole table saw."""

from collections.abc import Sequence

from moth_tui.game import events as ev
from moth_tui.game.cards import MAX_PLAYERS

USUAL_SNEAKING = 0.5
USUAL_ACCUSING = 0.3
_LEARNING_RATE = 0.22
_SUSPICION_RATE = 0.42
"""A name for sneaking is won and lost within a few rustles."""

MEMORABLE = frozenset({ev.Rustled, ev.LampAimed, ev.WindowClosed, ev.Accused})
"""The only kinds of event that a memory learns from."""


class Memory:
    """Running averages by seat, in which recent rustles count most."""

    def __init__(self) -> None:
        self.sneaking = [USUAL_SNEAKING] * MAX_PLAYERS
        """The share of a seat's rustles that were sneaks."""
        self.accusing = [USUAL_ACCUSING] * MAX_PLAYERS
        """The share of rustles that a seat accused as Guard."""
        self.arrival_ms: dict[int, float] = {}
        """From a rustle to the landing of a seat's lamp on it, once that has been seen."""
        self._unchallenged: dict[int, int] = {}
        self._unanswered: dict[int, ev.Rustled] = {}

    def learn(self, events: Sequence[ev.Event], guard: int) -> None:
        for event in events:
            if type(event) is ev.Rustled:
                self._unchallenged[event.seat] = guard
                self._unanswered[event.seat] = event
            elif type(event) is ev.LampAimed:
                self._time_lamp(event, guard)
            elif type(event) is ev.WindowClosed:
                _nudge(self.sneaking, event.seat, event.vanished is not None, _SUSPICION_RATE)
                if self._unchallenged.pop(event.seat, None) == guard:
                    _nudge(self.accusing, guard, False)
            elif type(event) is ev.Accused and event.verdict is not ev.Verdict.TOO_LATE:
                _nudge(self.accusing, event.guard, True)
                self._unchallenged.pop(event.target, None)
                if event.verdict is ev.Verdict.CAUGHT:
                    _nudge(self.sneaking, event.target, True, _SUSPICION_RATE)
                    # A catch closes the other windows, which says nothing of the Guard's nerve.
                    self._unchallenged.clear()

    def _time_lamp(self, aimed: ev.LampAimed, guard: int) -> None:
        rustle = self._unanswered.pop(aimed.target, None)
        if rustle is not None and aimed.at < rustle.ends_at:
            took = min(aimed.lands_at, rustle.ends_at) - rustle.at
            usual = self.arrival_ms.get(guard, took)
            self.arrival_ms[guard] = usual + _LEARNING_RATE * (took - usual)


def _nudge(averages: list[float], seat: int, happened: bool, rate: float = _LEARNING_RATE) -> None:
    towards = 1 if happened else 0
    averages[seat] += rate * (towards - averages[seat])
