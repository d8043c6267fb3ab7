"""The tutorial's stacked deals, and what passes or fails each."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from moth_tui.contract.tutorial import Lesson, Outcome
from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game.cards import DECK, Card, Cards, Kind
from moth_tui.game.options import Options
from server.hub.tables import puppets
from server.hub.tables.puppets import LEARNER

_LEFT, _RIGHT = 1, 2
_UNHURRIED = Options(turn_ms=3_600_000, gift_ms=3_600_000)
_SLOW_MOTION = replace(_UNHURRIED, moth_slip_ms=3_500, rustle_ms=6_000)
_MOTH = Card(5, Kind.MOTH)
_MOSQUITO = Card(2, Kind.MOSQUITO)
_COCKROACH = Card(4, Kind.COCKROACH)
_TOP = Card(3)
_PUPPET_HANDS = (
    (Card(1), _MOSQUITO, _COCKROACH, Card(4, Kind.MOTH)),
    (Card(1), Card(2), Card(3), Card(4, Kind.MOTH)),
)

_Test = Callable[[ev.Event], bool]


def _is(*kinds: type) -> _Test:
    return lambda event: isinstance(event, kinds)


def _reacted_in_time(event: ev.Event) -> bool:
    if not isinstance(event, ev.RaceClosed):
        return False
    return any(entry.seat == LEARNER and entry.time_ms is not None for entry in event.times)


def _is_catch(event: ev.Event) -> bool:
    return isinstance(event, ev.Accused) and event.verdict is ev.Verdict.CAUGHT


@dataclass(frozen=True)
class Exercise:
    hand: Cards
    moves: tuple[type, ...]
    """The kinds of move that the learner may make."""
    is_passed: _Test
    is_failed: _Test = lambda event: False
    turn: int = LEARNER
    guard: int = _LEFT
    """The lamp begins on the seat to the Guard's left."""
    script: puppets.Script = puppets.sits_still
    is_charged: bool = False
    options: Options = _UNHURRIED

    def opening(self) -> list[ev.Event]:
        """Everyone draws their last card. Drawn as a turn, it gives the seat a charge."""
        hands = (self.hand, *_PUPPET_HANDS)
        stock = Counter(DECK) - Counter([_TOP, *(card for hand in hands for card in hand)])
        to_draw = [hand[-1] for hand in hands]
        dealt = tuple(hand[:-1] for hand in hands)
        reasons = [ev.DrawReason.NOTHING_FITS] * len(hands)
        if not self.is_charged:
            reasons[LEARNER] = ev.DrawReason.ANT
        return [
            ev.GameStarted(0, len(hands), 1, self.guard, self.options),
            ev.Dealt(0, 1, self.guard, dealt, _TOP, (*stock.elements(), *reversed(to_draw))),
            *(ev.Drew(0, seat, card, reasons[seat]) for seat, card in enumerate(to_draw)),
            ev.TurnBegan(0, self.turn, self.options.turn_ms),
        ]

    def judge(self, events: Sequence[ev.Event]) -> Outcome:
        if any(map(self.is_passed, events)):
            return Outcome.PASSED
        return Outcome.FAILED if any(map(self.is_failed, events)) else Outcome.OPEN


_TURN = (cmd.Play, cmd.Draw)
_WITH_A_MOTH = (Card(1), Card(3), _MOTH)
EXERCISES = {
    Lesson.PLAY: Exercise((Card(1), Card(2), Card(3), Card(4), Card(5)), _TURN, _is(ev.Played)),
    Lesson.DRAW: Exercise((Card(1), Card(3), Card(5)), _TURN, _is(ev.Drew)),
    Lesson.POINTS: Exercise((Card(1), Card(2, Kind.ANT), _MOTH), _TURN, _is(ev.Played)),
    Lesson.SPIDER: Exercise(
        (Card(1), Card(4, Kind.SPIDER), Card(5, Kind.ANT)),
        (*_TURN, cmd.Give, cmd.Decline),
        _is(ev.Gave, ev.Declined),
    ),
    Lesson.SLAP: Exercise(
        (Card(1), Card(3), Card(5)),
        (cmd.React,),
        _reacted_in_time,
        _is(ev.RaceClosed),
        turn=_LEFT,
        script=puppets.plays(_MOSQUITO),
    ),
    Lesson.THROW: Exercise(
        (Card(1), Card(4), Card(5)),
        (cmd.React,),
        _reacted_in_time,
        _is(ev.RaceClosed),
        turn=_LEFT,
        script=puppets.plays(_COCKROACH),
    ),
    Lesson.CHARGE: Exercise(
        (Card(1), Card(2), Card(3), _MOTH), (*_TURN, cmd.Sneak), _is(ev.WindowClosed)
    ),
    Lesson.LAMP: Exercise(
        _WITH_A_MOTH,
        (cmd.Sneak,),
        _is(ev.WindowClosed),
        _is_catch,
        turn=_LEFT,
        guard=_RIGHT,
        script=puppets.looks_away,
        is_charged=True,
    ),
    Lesson.FAKE: Exercise(
        _WITH_A_MOTH,
        (cmd.Fake,),
        _is(ev.Accused),
        turn=_LEFT,
        script=puppets.accuses_any_rustle,
        is_charged=True,
    ),
    Lesson.GUARD: Exercise(
        _WITH_A_MOTH,
        (cmd.Aim, cmd.Accuse),
        _is_catch,
        _is(ev.Accused, ev.WindowClosed),
        turn=_LEFT,
        guard=LEARNER,
        script=puppets.sneaks_off_the_lamp,
        options=_SLOW_MOTION,
    ),
}
