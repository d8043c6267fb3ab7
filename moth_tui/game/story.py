"""What really happened, read from a game's full events. For rounds that are over."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct, field
from msgspec.structs import replace

from moth_tui.game import events as ev
from moth_tui.game.cards import Card, Kind
from moth_tui.game.lamp import Risk
from moth_tui.game.phases import RaceKind, Tally
from moth_tui.game.views import Sight


class Fate(StrEnum):
    GOT_AWAY = "got_away"
    CAUGHT = "caught"
    KEPT = "kept"
    """A sneak that was cancelled, or that the round's end cut short."""
    FOOLED_GUARD = "fooled_guard"
    IGNORED = "ignored"


class RustleStory(Struct, frozen=True):
    """One rustle and what came of it."""

    at: int
    """Since the deal."""
    seat: int
    guard: int
    card: Card | None
    """None for a fake."""
    in_dark: bool
    fate: Fate
    sight: Sight | None = None
    late_ms: int | None = None
    """How late the lamp was. None if it never came, and in games from before it was timed."""
    by_stand_in: bool = False
    risk: Risk | None = None
    """The hint for a sneak as it began. None also in games from before it was kept."""


class Lapses(Struct):
    """What one seat let happen in a round, in plain view of the table."""

    lost_slaps: int = 0
    false_alarms: int = 0
    wasted_charges: int = 0
    """Turns that it finished with the last turn's charge unspent."""


class RoundStory(Struct):
    rustles: list[RustleStory] = field(default_factory=list)
    tallies: tuple[Tally, ...] = ()
    lapses: list[Lapses] = field(default_factory=list)
    length_ms: int = 0
    guard_changes: int = 0
    finisher: int | None = None

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(tally.points for tally in self.tallies)

    @property
    def closest_call(self) -> RustleStory | None:
        """The sneak that came nearest to a dead heat with the lamp."""
        settled = [r for r in self.rustles if r.fate in (Fate.CAUGHT, Fate.GOT_AWAY)]
        raced = [rustle for rustle in settled if rustle.late_ms is not None]
        return min(raced, key=lambda rustle: abs(rustle.late_ms or 0), default=None)


class Feats(Struct):
    """One seat's deeds over a game."""

    moths_smuggled: int = 0
    points_smuggled: int = 0
    catches: int = 0
    false_alarms: int = 0
    slaps_ms: list[int] = field(default_factory=list)
    """False starts and void races are left out."""


class Story(Struct):
    rounds: list[RoundStory]
    feats: list[Feats]


def tell(events: Iterable[ev.Event]) -> Story:
    """The story of the finished rounds. A round still being played is left out whole."""
    started, *rest = events
    assert isinstance(started, ev.GameStarted)
    story = Story([], [Feats() for _ in range(started.players)])
    round_events: list[ev.Event] = []
    for event in rest:
        round_events.append(event)
        if isinstance(event, ev.RoundEnded):
            story.rounds.append(_tell_round(round_events, story.feats))
            round_events = []
    return story


def _tell_round(events: list[ev.Event], feats: list[Feats]) -> RoundStory:
    story = RoundStory(lapses=_count_lapses(events, len(feats)))
    dealt_at = guard = 0
    rustling: set[int] = set()
    latest: dict[int, int] = {}

    def amend(seat: int, **changes: object) -> None:
        story.rustles[latest[seat]] = replace(story.rustles[latest[seat]], **changes)

    def settle(seat: int, fate: Fate) -> None:
        rustling.remove(seat)
        amend(seat, fate=fate)

    for event in events:
        match event:
            case ev.Dealt():
                dealt_at, guard = event.at, event.guard
            case ev.GuardChanged():
                guard = event.guard
                story.guard_changes += 1
            case ev.Rustled():
                fate = Fate.IGNORED if event.card is None else Fate.KEPT
                rustling.add(event.seat)
                latest[event.seat] = len(story.rustles)
                deed = event.at - dealt_at, event.seat, guard, event.card, event.in_dark, fate
                story.rustles.append(
                    RustleStory(*deed, by_stand_in=event.by_stand_in, risk=event.risk)
                )
            case ev.Glimpsed():
                amend(event.seat, sight=event.sight)
            case ev.LampTimed():
                amend(event.seat, late_ms=event.late_ms)
            case ev.WindowClosed(vanished=None):
                rustling.discard(event.seat)
            case ev.WindowClosed(vanished=Card() as card):
                settle(event.seat, Fate.GOT_AWAY)
                if not event.by_stand_in:
                    if card.kind is Kind.MOTH:
                        feats[event.seat].moths_smuggled += 1
                    feats[event.seat].points_smuggled += card.cost
            case ev.Accused(verdict=ev.Verdict.CAUGHT):
                settle(event.target, Fate.CAUGHT)
                if not event.by_stand_in:
                    feats[guard].catches += 1
            case ev.Accused(verdict=ev.Verdict.FALSE_ALARM):
                if not event.by_stand_in:
                    feats[guard].false_alarms += 1
                if event.target in rustling:
                    settle(event.target, Fate.FOOLED_GUARD)
            case ev.RaceClosed(kind=RaceKind.SLAP):
                for slap in event.times:
                    if slap.time_ms is not None and not slap.false_start:
                        feats[slap.seat].slaps_ms.append(slap.time_ms)
            case ev.RoundEnded():
                story.tallies, story.finisher = event.tallies, event.finisher
                story.length_ms = event.at - dealt_at
    return story


def _count_lapses(events: list[ev.Event], players: int) -> list[Lapses]:
    lapses = [Lapses() for _ in range(players)]
    guard, held, charged = 0, [0] * players, set[int]()

    def finish_turn(seat: int) -> None:
        # A player with one card could not have rustled.
        if seat in charged and held[seat] > 1:
            lapses[seat].wasted_charges += 1
        if seat != guard:
            charged.add(seat)

    for event in events:
        match event:
            case ev.Dealt():
                guard, held = event.guard, [len(hand) for hand in event.hands]
            case ev.GuardChanged():
                guard = event.guard
                charged.discard(guard)
            case ev.Rustled():
                charged.discard(event.seat)
            case ev.Played():
                if not event.thrown:
                    finish_turn(event.seat)
                held[event.seat] -= 1
            case ev.Drew():
                if event.reason is ev.DrawReason.NOTHING_FITS:
                    finish_turn(event.seat)
                held[event.seat] += 1
            case ev.Gave():
                held[event.seat] -= 1
                held[event.to] += 1
            case ev.WindowClosed(vanished=Card()):
                held[event.seat] -= 1
            case ev.RaceClosed(kind=RaceKind.SLAP, decided=int(loser)):
                lapses[loser].lost_slaps += 1
            case ev.Accused(verdict=ev.Verdict.FALSE_ALARM, by_stand_in=False):
                lapses[event.guard].false_alarms += 1
    return lapses
