"""The rules' front door: a command gives events, or a named rejection and no change."""

from random import Random

from moth_tui.game import cheating, lamp, legal, races, rounds, turns
from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game.commands import Command, Move, Rejection
from moth_tui.game.phases import (
    IN_PLAY,
    Dealing,
    Ending,
    Finished,
    Giving,
    Race,
    Rerun,
    Scoring,
    Turn,
)
from moth_tui.game.ruling import IDEAL, Conditions, Ruling
from moth_tui.game.state import State
from moth_tui.game.views import View
from moth_tui.game.visibility import see_state


def decide(
    state: State,
    seat: int | None,
    command: Command,
    now: int,
    rng: Random,
    conditions: Conditions = IDEAL,
) -> Ruling | Rejection:
    """The table's own commands come from no seat. Every due tick must be sent before a move."""
    ruling = Ruling(state, now, rng, conditions)
    if isinstance(command, cmd.Tick):
        if seat is not None or state.deadline is None or state.deadline > now:
            return Rejection.NOT_NOW
        _tick(ruling, state.deadline)
    elif isinstance(command, cmd.Resume):
        if seat is not None:
            return Rejection.NOT_NOW
        _resume(ruling)
    elif isinstance(command, cmd.CallTime):
        if seat is not None or not isinstance(state.phase, IN_PLAY):
            return Rejection.NOT_NOW
        rounds.end_round(ruling, Ending.TIME_UP, None)
    elif seat is None or not 0 <= seat < len(state.seats):
        return Rejection.NOT_SEATED
    else:
        view = see_state(state, seat)
        if (rejection := legal.refusal(view, command)) is not None:
            return rejection
        _move(ruling, seat, view, command)
    cheating.shine(ruling, now)
    return ruling


def _move(ruling: Ruling, seat: int, view: View, move: Move) -> None:
    match move:
        case cmd.Play():
            turns.play(ruling, seat, move.card)
        case cmd.Draw():
            turns.draw(ruling, seat)
        case cmd.Aim():
            cheating.aim(ruling, move.target)
        case cmd.Sneak():
            cheating.rustle(ruling, seat, move.card, lamp.risk(view, move.card))
        case cmd.Fake():
            cheating.rustle(ruling, seat, None)
        case cmd.Accuse():
            cheating.accuse(ruling, move.target)
        case cmd.Give() | cmd.Decline():
            turns.give(ruling, seat, move)
        case cmd.React():
            card = move.card if legal.must_pick_throw(view) else legal.card_to_throw(view)
            races.react(ruling, seat, move, card)
        case cmd.Ready():
            rounds.ready(ruling, seat)


def _tick(ruling: Ruling, due: int) -> None:
    """Meet the earliest deadline, and only that one."""
    state = ruling.state
    if state.swing is not None and state.swing.lands_at == due:
        ruling.emit(ev.LampLanded(ruling.now, state.dark))
        cheating.shine(ruling, due)
        return
    for index, seat in enumerate(state.seats):
        if seat.rustle is not None and seat.rustle.deadline == due:
            if seat.rustle.moving:
                ruling.emit(ev.RustleEnded(ruling.now, index))
            else:
                cheating.close_window(ruling, index)
            return
    match state.phase:
        case Dealing() | Scoring():
            rounds.deal_or_finish(ruling)
        case Turn(seat=seat_to_move):
            _move_for(ruling, seat_to_move)
        case Giving(givers=givers):
            _move_for(ruling, givers[0])
        case Race() as race:
            races.close(ruling, race)
        case Rerun() as rerun:
            races.cue(ruling, rerun.kind, rerun.player, rerun.reruns)


def _move_for(ruling: Ruling, seat: int) -> None:
    view = see_state(ruling.state, seat)
    move = legal.default_move(view)
    assert move is not None
    ruling.emit(ev.TimedOut(ruling.now, seat))
    _move(ruling, seat, view, move)


def _resume(ruling: Ruling) -> None:
    options = ruling.state.options
    match ruling.state.phase:
        case Race() | Rerun() as race:
            races.void(ruling, race, race.reruns)
        case Turn():
            ruling.emit(ev.Resumed(ruling.now, ruling.now + options.turn_ms))
        case Giving():
            ruling.emit(ev.Resumed(ruling.now, ruling.now + options.gift_ms))
        case Scoring():
            ruling.emit(ev.Resumed(ruling.now, ruling.now + options.scores_ms))
        case Dealing() | Finished():
            pass
