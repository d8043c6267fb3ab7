"""The tutorial: stacked deals, what to say about each, and what the other seats do."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game import legal
from moth_tui.game.cards import DECK, Card, Cards, Kind
from moth_tui.game.commands import Move
from moth_tui.game.options import Options
from moth_tui.game.phases import Giving, Race, RaceKind
from moth_tui.game.views import View

LEARNER, _LEFT, _RIGHT = 0, 1, 2
_UNHURRIED_MS = 3_600_000
_OPTIONS = Options(turn_ms=_UNHURRIED_MS, gift_ms=_UNHURRIED_MS, rustle_ms=2_500)
_MOTH = Card(5, Kind.MOTH)
_MOSQUITO = Card(2, Kind.MOSQUITO)
_COCKROACH = Card(4, Kind.COCKROACH)
_TOP = Card(3)
_PUPPET_HANDS = ((Card(1), _MOSQUITO, Card(3), _COCKROACH), (Card(1), Card(2), Card(3), Card(5)))

Cue = tuple[int, Move] | None
"""A puppet's next move, and its delay in milliseconds."""


def _sits_still(view: View) -> Cue:
    return None


def _never(event: ev.Event) -> bool:
    return False


@dataclass(frozen=True)
class Lesson:
    prompt: str
    praise: str
    hand: Cards
    moves: tuple[type, ...]
    is_passed: Callable[[ev.Event], bool]
    is_failed: Callable[[ev.Event], bool] = _never
    retry: str = ""
    turn: int = LEARNER
    guard: int = _LEFT
    script: Callable[[View], Cue] = _sits_still

    def opening(self) -> list[ev.Event]:
        """Everyone draws their last card, which is how a seat comes to have a charge."""
        hands = (self.hand, *_PUPPET_HANDS)
        stock = Counter(DECK) - Counter([_TOP, *(card for hand in hands for card in hand)])
        to_draw = [hand[-1] for hand in hands]
        dealt = tuple(hand[:-1] for hand in hands)
        return [
            ev.GameStarted(0, len(hands), 1, self.guard, _OPTIONS),
            ev.Dealt(0, 1, self.guard, dealt, _TOP, (*stock.elements(), *reversed(to_draw))),
            *(ev.Drew(0, seat, card, self._reason(seat)) for seat, card in enumerate(to_draw)),
            ev.TurnBegan(0, self.turn, _UNHURRIED_MS),
        ]

    def _reason(self, seat: int) -> ev.DrawReason:
        """A learner with a charge would be urged to cheat before it had been taught."""
        may_cheat = seat != LEARNER or cmd.Sneak in self.moves or cmd.Fake in self.moves
        return ev.DrawReason.NOTHING_FITS if may_cheat else ev.DrawReason.ANT

    def allows(self, move: Move) -> bool:
        return isinstance(move, self.moves)

    def judge(self, events: Sequence[ev.Event]) -> bool | None:
        """None while the lesson goes on."""
        if any(map(self.is_passed, events)):
            return True
        return False if any(map(self.is_failed, events)) else None


class Puppet:
    """Follows a lesson's script, where a bot would think."""

    def __init__(self, lesson: Lesson, speed: float) -> None:
        self.wake_at: int | None = None
        self._script = lesson.script
        self._speed = speed
        self._move: Move | None = None

    def observe(self, view: View, events: Sequence[ev.Event], now: int) -> None:
        cue = self._script(view)
        if cue is None or not legal.allows(view, cue[1]):
            self.wake_at = self._move = None
        elif cue[1] != self._move:
            delay, self._move = cue
            is_reaction = isinstance(self._move, cmd.React)
            self.wake_at = now + round(delay if is_reaction else delay / self._speed)

    def act(self, view: View, now: int) -> Move | None:
        move, self._move, self.wake_at = self._move, None, None
        return move


def _plays(card: Card) -> Callable[[View], Cue]:
    def script(view: View) -> Cue:
        if isinstance(view.phase, Race):
            return (
                (2_600, cmd.React(view.step, 2_600)) if view.phase.kind is RaceKind.SLAP else None
            )
        if isinstance(view.phase, Giving):
            return None
        return 5_000, cmd.Play(view.step, card)

    return script


def _accuses_any_rustle(view: View) -> Cue:
    return (1_000, cmd.Accuse(LEARNER)) if view.seats[LEARNER].rustle else None


def _sneaks_under_the_lamp(view: View) -> Cue:
    is_lit = view.aim == view.seat == _RIGHT and not view.swinging
    return (1_500, cmd.Sneak(view.hand[-1])) if is_lit else None


def _is(*kinds: type) -> Callable[[ev.Event], bool]:
    return lambda event: isinstance(event, kinds)


def _reacted_in_time(event: ev.Event) -> bool:
    if not isinstance(event, ev.RaceClosed):
        return False
    return any(entry.seat == LEARNER and entry.time_ms is not None for entry in event.times)


_TURN = (cmd.Play, cmd.Draw)
LESSONS = (
    Lesson(
        "Shed your cards! Play one higher or lower than the pile: ← → Enter.",
        "That is a turn. 1 and 5 count as neighbours too.",
        (Card(1), Card(2), Card(3), Card(4), Card(5)),
        _TURN,
        _is(ev.Played),
    ),
    Lesson(
        "Nothing fits this time. Press Enter to draw a card.",
        "Drawing ends your turn.",
        (Card(1), Card(3), Card(5)),
        _TURN,
        _is(ev.Drew),
    ),
    Lesson(
        "Insects do things. Play the ant with Enter.",
        "An ant makes everyone else draw.",
        (Card(1), Card(2, Kind.ANT), Card(5)),
        _TURN,
        _is(ev.Played),
    ),
    Lesson(
        "A spider gives a card away. Enter plays it, Enter again gives.",
        "Any card can be a gift, except a moth.",
        (Card(1), Card(4, Kind.SPIDER), Card(5, Kind.ANT)),
        (*_TURN, cmd.Give, cmd.Decline),
        _is(ev.Gave, ev.Declined),
    ),
    Lesson(
        "A mosquito is coming. When it lands, hit Space!",
        "The slowest to slap gets a card from everyone.",
        (Card(1), Card(3), Card(5)),
        (cmd.React,),
        _reacted_in_time,
        _is(ev.RaceClosed),
        "Too slow! Once more: Space, when the mosquito lands.",
        turn=_LEFT,
        script=_plays(_MOSQUITO),
    ),
    Lesson(
        "A cockroach 4 is coming. Hit Space to throw your own 4 on it!",
        "Only the quickest card stays, and it need not be your turn.",
        (Card(1), Card(4), Card(5)),
        (cmd.React,),
        _reacted_in_time,
        _is(ev.RaceClosed),
        "Too slow! Once more: Space, when the cockroach lands.",
        turn=_LEFT,
        script=_plays(_COCKROACH),
    ),
    Lesson(
        "Only cheating rids you of a moth. The lamp is out: sneak it with ↓.",
        "Gone! The lamp is always out on the Guard's own turn.",
        (Card(1), Card(3), _MOTH),
        (cmd.Sneak,),
        _is(ev.WindowClosed),
        turn=_LEFT,
    ),
    Lesson(
        "This Guard accuses every rustle. Press ↑ to fake a sneak.",
        "A false alarm costs the Guard a card.",
        (Card(1), Card(3), _MOTH),
        (cmd.Fake,),
        _is(ev.Accused),
        turn=_LEFT,
        script=_accuses_any_rustle,
    ),
    Lesson(
        "You are Guard. ↑ swings the lamp. See a card slip? Press ↓!",
        "Caught! A caught cheater gets a card and becomes the Guard.",
        (Card(1), Card(3), _MOTH),
        (cmd.Aim, cmd.Accuse),
        lambda event: isinstance(event, ev.Accused) and event.verdict is ev.Verdict.CAUGHT,
        _is(ev.Accused, ev.WindowClosed),
        "Missed. Swing the lamp, wait for the card, then press ↓.",
        turn=_LEFT,
        guard=LEARNER,
        script=_sneaks_under_the_lamp,
    ),
)
