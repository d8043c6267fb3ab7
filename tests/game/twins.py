"""Plays two games that differ only in secrets side by side, and compares what one viewer gets.

What the rules disclose is stated here from the full events, independently of `visibility`.
Each `check_*` raises `Leak`, or returns how many comparisons it made.
"""

from functools import cache
from itertools import pairwise
from random import Random

from msgspec.structs import replace

from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game import visibility
from moth_tui.game.commands import Rejection
from moth_tui.game.decide import decide
from moth_tui.game.evolve import evolve
from moth_tui.game.phases import IN_PLAY, Race
from moth_tui.game.ruling import Conditions
from tests.game.harness import Table
from tests.game.random_play import random_commands, random_move, random_table

LINKS = Conditions((0, 300, 40, 900, 120))


class Leak(AssertionError):
    pass


@cache
def moments(seed):
    """The (state, time) after each move of a random game, while a round is being played."""
    table = random_table(seed)
    found = []
    for seat, command in random_commands(table, seed):
        accepted = not isinstance(table.send(seat, command), Rejection)
        if accepted and isinstance(table.phase, IN_PLAY) and table.state.deadline > table.now:
            found.append((table.state, table.now))
    return found


def viewers(state, but=None):
    """The seats, and always a spectator."""
    return [*(seat for seat in range(len(state.seats)) if seat != but), None]


def expect_same(what, one, other):
    if one != other:
        raise Leak(f"{what}:\n{one}\n{other}")


def seen(events, viewer, guard):
    """`guard` holds the role when the first event happens."""
    shown = []
    for event in events:
        guard = event.guard if isinstance(event, ev.GuardChanged | ev.Dealt) else guard
        shown.append(visibility.see_event(event, viewer, guard))
    return [event for event in shown if event is not None]


def expect_same_views(viewer, one, other):
    expect_same("views", visibility.see_state(one, viewer), visibility.see_state(other, viewer))


def with_seat(state, index, **changes):
    seats = list(state.seats)
    seats[index] = replace(seats[index], **changes)
    return replace(state, seats=tuple(seats))


def send(state, seat, command, now):
    """The same random numbers for both twins, so that lots fall alike."""
    return decide(state, seat, command, now, Random(now), LINKS)


def disclosure(event, viewer):
    """The secret that the rules let this event give away to the viewer, if any."""
    match event:
        case ev.Played():
            return event.card
        case ev.Drew() if viewer == event.seat:
            return event.card
        case ev.Gave() if viewer in (event.seat, event.to):
            return event.card
        case ev.WindowClosed():
            return event.vanished is None
        case ev.Glimpsed() if viewer == event.guard:
            return event.sight
        case ev.LampTimed() if viewer == event.guard and event.sneak:
            return event.late_ms
        case ev.Accused():
            return event.verdict
        case ev.RaceClosed():
            return event.times
        case ev.RoundEnded():
            return event.tallies
    return None


def first_disclosure(viewer, ones, others):
    """The index at which the twins' events rightly part, or None."""
    timed_out = False
    for index, (one, other) in enumerate(zip(ones, others, strict=False)):
        if type(one) is not type(other):
            # A move made for a seat shows whether it could play, or give.
            return index if timed_out else None
        if disclosure(one, viewer) != disclosure(other, viewer):
            return index
        timed_out = isinstance(one, ev.TimedOut)
    return None


def is_under_the_lamp(state, seat):
    return state.aim == seat and state.swing is None and not state.dark


def play_side_by_side(viewer, one, other, now, rng, steps):
    """Send both twins the same commands, leaving out moves that would tell them apart."""
    compared = 0
    for _ in range(steps):
        expect_same_views(viewer, one, other)
        compared += 1
        if not isinstance(one.phase, IN_PLAY):
            break
        due = min(one.deadline, other.deadline)
        now = min(due, now + rng.randrange(300))
        seat = None if now == due else rng.randrange(len(one.seats))
        command = cmd.Tick() if seat is None else random_move(rng.choice((one, other)), seat, rng)
        first, second = send(one, seat, command, now), send(other, seat, command, now)
        refusals = [result if isinstance(result, Rejection) else None for result in (first, second)]
        if seat in (None, viewer):
            expect_same("refusals", *refusals)
        if any(refusals):
            continue
        parting = first_disclosure(viewer, first.events, second.events)
        expect_same(
            "events",
            seen(first.events[:parting], viewer, one.guard),
            seen(second.events[:parting], viewer, one.guard),
        )
        if parting is None:
            one, other = first.state, second.state
        elif seat is None:
            break
    return compared


def swap_hidden_cards(state, viewer, rng):
    """Mixes other hands, the draw pile and the vanished cards; each keeps its size."""
    hidden = [index for index in range(len(state.seats)) if index != viewer]
    heaps = [*(state.seats[index].hand for index in hidden), state.stock, state.vanished]
    pool = [card for heap in heaps for card in heap]
    # Swapping only a few leaves more moves that are legal in both twins.
    for _ in range(rng.choice((8, 25, 200))):
        a, b = rng.randrange(len(pool)), rng.randrange(len(pool))
        pool[a], pool[b] = pool[b], pool[a]
    *hands, stock, vanished = [tuple(pool.pop(0) for _ in heap) for heap in heaps]
    for index, hand in zip(hidden, hands, strict=True):
        rustle = state.seats[index].rustle
        if rustle and rustle.card and not rustle.cancelled:
            rustle = replace(rustle, card=rng.choice(hand))
        state = with_seat(state, index, hand=tuple(sorted(hand)), rustle=rustle)
    return replace(state, stock=stock, vanished=vanished)


def check_the_deal(seed):
    rng = Random(seed)
    started, dealt, _ = Table.shuffled(3 + seed % 3, seed).game.events
    before = Table.shuffled(started.players).state
    for viewer in viewers(before):
        mixed = swap_hidden_cards(evolve(before, dealt), viewer, rng)
        twin = replace(dealt, hands=tuple(seat.hand for seat in mixed.seats), stock=mixed.stock)
        assert twin != dealt
        expect_same("events", seen([dealt], viewer, 0), seen([twin], viewer, 0))
        expect_same_views(viewer, evolve(before, dealt), evolve(before, twin))
    return len(viewers(before))


def check_hidden_cards(seed):
    rng = Random(seed)
    # A thrown card has to stay in its hand, so the twins are made before anyone reacts.
    calm = [(state, now) for state, now in moments(seed) if not state.reactions]
    before_reshuffle = [
        earlier for earlier, later in pairwise(calm) if later[0].reshuffled > earlier[0].reshuffled
    ]
    compared = 0
    for state, now in (*rng.sample(calm, 12), *before_reshuffle):
        for viewer in viewers(state):
            twin = swap_hidden_cards(state, viewer, rng)
            compared += play_side_by_side(viewer, state, twin, now, rng, steps=30)
    return compared


def check_sneak_against_fake(seed):
    rng = Random(seed)
    chances = [
        (state, now, seat)
        for state, now in moments(seed)
        for seat, holder in enumerate(state.seats)
        if holder.charged and not holder.rustle and len(holder.hand) > 1 and state.caught is None
    ]
    compared = 0
    for state, now, seat in rng.sample(chances, 12):
        sneak = send(state, seat, cmd.Sneak(rng.choice(state.seats[seat].hand)), now)
        fake = send(state, seat, cmd.Fake(), now)
        for viewer in viewers(state, but=seat):
            if viewer == state.guard and is_under_the_lamp(state, seat):
                continue
            shown = [seen(ruling.events, viewer, state.guard) for ruling in (sneak, fake)]
            expect_same("events", *shown)
            compared += play_side_by_side(viewer, sneak.state, fake.state, now, rng, steps=35)
    return compared


def is_private(event, state):
    """Nobody else may know even that these happened."""
    match event:
        case ev.LampAimed() | ev.LampLanded():
            return state.dark
        case ev.Accused():
            return event.verdict is ev.Verdict.TOO_LATE
    return isinstance(event, ev.Reacted)


def check_private_moves(seed):
    """One twin is the game before the move: to everyone else nothing has happened."""
    compared = 0
    for state, now in moments(seed)[::3]:
        target = next(seat for seat in state.others(state.guard) if seat != state.aim)
        moves = [(state.guard, cmd.Aim(target), now), (state.guard, cmd.Accuse(target), now)]
        if isinstance(state.phase, Race):
            moves += [(seat, cmd.React(state.step, 900), now) for seat in range(len(state.seats))]
        if state.swing and state.swing.lands_at == state.deadline:
            moves.append((None, cmd.Tick(), state.deadline))
        for seat, command, at in moves:
            ruling = send(state, seat, command, at)
            if isinstance(ruling, Rejection) or not all(
                is_private(e, state) for e in ruling.events
            ):
                continue
            for viewer in viewers(state, but=state.guard if seat is None else seat):
                expect_same("events", seen(ruling.events, viewer, state.guard), [])
                expect_same_views(viewer, state, ruling.state)
                compared += 1
    return compared


def check_a_rivals_throw(seed):
    """A thrower is not told that somebody quicker has already thrown."""
    alone, beaten = (Table.stacked("4cockroach 1", "4 1", "4 1", "1") for _ in range(2))
    for table in (alone, beaten):
        table.play(0, "4cockroach")
    beaten.react(2, 200 + seed)
    expect_same("events", *(seen(table.react(1, 600), 1, 0) for table in (alone, beaten)))
    expect_same_views(1, alone.state, beaten.state)
    return 1
