"""Applies an event to a state. Nothing is decided here."""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any

from msgspec.structs import replace

from moth_tui.game import events as ev
from moth_tui.game.cards import Card, with_card, without_card
from moth_tui.game.phases import Finished, Giving, Phase, Race, Rerun, Scoring, Turn
from moth_tui.game.state import Rustle, SeatState, State
from moth_tui.game.views import Swing


def evolve(state: State, event: ev.Event) -> State:
    return _APPLY[type(event)](state, event)


def replay(events: Iterable[ev.Event]) -> State:
    """The state after a game's events, of which the first is its start."""
    started, *rest = events
    assert isinstance(started, ev.GameStarted)
    seats = (SeatState(),) * started.players
    first = State(started.options, started.rounds, started.oldest, seats, started.deal_seed)
    return reduce(evolve, rest, first)


def _with_seat(state: State, index: int, **changes: object) -> State:
    seats = list(state.seats)
    seats[index] = replace(seats[index], **changes)
    return replace(state, seats=tuple(seats))


def _with_rustle(state: State, index: int, **changes: object) -> State:
    rustle = state.seats[index].rustle
    if rustle is None:
        return state
    return _with_seat(state, index, rustle=replace(rustle, **changes))


def _enter(state: State, phase: Phase) -> State:
    return replace(state, phase=phase, step=state.step + 1, reactions=())


def _take(state: State, index: int, card: Card) -> State:
    return _with_seat(state, index, hand=with_card(state.seats[index].hand, card))


def _part_with(state: State, index: int, card: Card) -> State:
    seat = state.seats[index]
    hand = without_card(seat.hand, card)
    if seat.rustle is not None and seat.rustle.card == card and card not in hand:
        state = _with_rustle(state, index, cancelled=True)
    return _with_seat(state, index, hand=hand)


def _end_turn(state: State, index: int) -> State:
    return state if index == state.guard else _with_seat(state, index, charged=True)


def _gift_done(state: State, index: int) -> State:
    assert isinstance(state.phase, Giving)
    givers = tuple(giver for giver in state.phase.givers if giver != index)
    return replace(state, phase=replace(state.phase, givers=givers))


def _dealt(state: State, event: ev.Dealt) -> State:
    return State(
        state.options,
        state.rounds,
        state.oldest,
        tuple(
            SeatState(hand, seat.total) for hand, seat in zip(event.hands, state.seats, strict=True)
        ),
        state.deal_seed,
        round=event.round,
        step=state.step,
        guard=event.guard,
        stock=event.stock,
        pile=(event.top,),
        aim=state.left_of(event.guard),
    )


def _played(state: State, event: ev.Played) -> State:
    state = replace(_part_with(state, event.seat, event.card), pile=(*state.pile, event.card))
    return state if event.thrown else _end_turn(state, event.seat)


def _drew(state: State, event: ev.Drew) -> State:
    state = replace(_take(state, event.seat, event.card), stock=state.stock[:-1])
    return _end_turn(state, event.seat) if event.reason is ev.DrawReason.NOTHING_FITS else state


def _gave(state: State, event: ev.Gave) -> State:
    state = _take(_part_with(state, event.seat, event.card), event.to, event.card)
    return _gift_done(state, event.seat)


def _rustled(state: State, event: ev.Rustled) -> State:
    slips_at = event.at + state.options.slip_ms(event.card, len(state.seats))
    times = event.at, slips_at, event.ends_at, event.closes_at, event.settles_at
    rustle = Rustle(event.card, *times, event.in_dark)
    return _with_seat(state, event.seat, charged=False, rustle=rustle)


def _window_closed(state: State, event: ev.WindowClosed) -> State:
    hand = state.seats[event.seat].hand
    if event.vanished is not None:
        hand = without_card(hand, event.vanished)
        state = replace(state, vanished=(*state.vanished, event.vanished))
    return _with_seat(state, event.seat, hand=hand, rustle=None, window_closed_at=event.at)


def _lamp_aimed(state: State, event: ev.LampAimed) -> State:
    origin = state.aim if state.swing is None else state.swing.origin
    return replace(state, aim=event.target, swing=Swing(origin, event.at, event.lands_at))


def _accused(state: State, event: ev.Accused) -> State:
    if event.verdict is ev.Verdict.CAUGHT:
        return replace(_with_seat(state, event.target, rustle=None), caught=event.target)
    return _with_rustle(state, event.target, accused=True)


def _guard_changed(state: State, event: ev.GuardChanged) -> State:
    state = _with_seat(state, event.guard, charged=False)
    aim = state.left_of(event.guard)
    return replace(state, guard=event.guard, caught=None, aim=aim, swing=None)


def _round_ended(state: State, event: ev.RoundEnded) -> State:
    seats = tuple(
        SeatState(seat.hand, seat.total + tally.points)
        for seat, tally in zip(state.seats, event.tallies, strict=True)
    )
    state = replace(state, seats=seats, caught=None, swing=None)
    return _enter(state, Scoring(event.ending, event.finisher, event.tallies, event.deadline))


def _readied(state: State, event: ev.Readied) -> State:
    assert isinstance(state.phase, Scoring)
    return replace(state, phase=replace(state.phase, ready=(*state.phase.ready, event.seat)))


_APPLY: dict[type, Callable[[State, Any], State]] = {
    ev.Dealt: _dealt,
    ev.TurnBegan: lambda state, e: _enter(state, Turn(e.seat, e.deadline, e.dark)),
    ev.TimedOut: lambda state, e: state,
    ev.Played: _played,
    ev.Drew: _drew,
    ev.Reshuffled: lambda state, e: replace(
        state, stock=e.stock, pile=state.pile[-1:], vanished=(), reshuffled=True
    ),
    ev.GivingBegan: lambda state, e: _enter(
        state, Giving(e.reason, e.givers, e.receiver, e.next_seat, e.deadline)
    ),
    ev.Gave: _gave,
    ev.Declined: lambda state, e: _gift_done(state, e.seat),
    ev.RaceCued: lambda state, e: _enter(state, Race(e.kind, e.player, e.at, e.deadline, e.reruns)),
    ev.Reacted: lambda state, e: replace(state, reactions=(*state.reactions, e)),
    ev.RaceClosed: lambda state, e: replace(state, reactions=()),
    ev.RaceVoided: lambda state, e: _enter(state, Rerun(e.kind, e.player, e.deadline, e.reruns)),
    ev.Rustled: _rustled,
    ev.RustleEnded: lambda state, e: _with_rustle(state, e.seat, moving=False),
    ev.WindowClosed: _window_closed,
    ev.LampAimed: _lamp_aimed,
    ev.LampLanded: lambda state, e: replace(state, swing=None),
    ev.Glimpsed: lambda state, e: _with_rustle(state, e.seat, sight=e.sight, lit_at=e.lit_at),
    ev.LampTimed: lambda state, e: state,
    ev.Accused: _accused,
    ev.GuardChanged: _guard_changed,
    ev.RoundEnded: _round_ended,
    ev.Readied: _readied,
    ev.Resumed: lambda state, e: replace(state, phase=replace(state.phase, deadline=e.deadline)),
    ev.GameEnded: lambda state, e: _enter(state, Finished(e.winners)),
}
