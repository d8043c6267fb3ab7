"""How long a bot thinks: about as long as the people at its table."""

from collections.abc import Callable, Sequence

from moth_tui.game import events as ev
from moth_tui.game.options import Options

_QUICKEST_MS = 900
"""Any quicker, and a person could not follow what was played."""
_LEARNING_RATE = 0.4
_USUAL_LIMIT_MS = Options().turn_ms


class Pace:
    def __init__(self, slowest_ms: int, is_person: Callable[[int], bool]) -> None:
        self.turn_ms: float = slowest_ms
        self._slowest_ms = slowest_ms
        self._is_person = is_person
        self._turn: ev.TurnBegan | None = None

    def turn_ms_under(self, options: Options) -> float:
        """Where turns are shorter than usual, it hurries in proportion."""
        share = options.turn_ms * options.speed / _USUAL_LIMIT_MS
        return min(self.turn_ms, self._slowest_ms * share)

    def follow(self, events: Sequence[ev.Event], options: Options) -> None:
        for event in events:
            if type(event) is ev.TurnBegan:
                self._turn = event if self._is_person(event.seat) else None
            elif (turn := self._turn) is not None and _ends(turn, event):
                self._turn = None
                # A relaxed table may be read aloud, so its bots leave time for the speech.
                quickest = _QUICKEST_MS + options.allowance_ms * options.speed
                took = min(self._slowest_ms, max(quickest, (event.at - turn.at) * options.speed))
                self.turn_ms += _LEARNING_RATE * (took - self.turn_ms)


def _ends(turn: ev.TurnBegan, event: ev.Event) -> bool:
    if isinstance(event, ev.Drew):
        return event.seat == turn.seat and event.reason is ev.DrawReason.NOTHING_FITS
    return isinstance(event, ev.Played) and event.seat == turn.seat
