"""The moves that a program is offered, and why any other is refused."""

from moth_tui.game import commands as cmd
from moth_tui.game import legal
from moth_tui.game.phases import Giving, Turn
from moth_tui.game.views import View
from moth_tui.protocol.lines import BadLine
from moth_tui.words import sentences


def answers(view: View) -> list[cmd.Move]:
    """To the turn, gift or race that waits for this seat. The time limit's choice is first."""
    phase, step = view.phase, view.step
    moves: list[cmd.Move] = []
    if isinstance(phase, Turn) and phase.seat == view.seat:
        moves = [cmd.Play(step, card) for card in legal.playable(view)]
    elif isinstance(phase, Giving) and view.seat in phase.givers:
        receivers = view.opponents if phase.receiver is None else (phase.receiver,)
        moves = [cmd.Give(step, card, to) for card in legal.giveable(view) for to in receivers]
        if legal.allows(view, cmd.Decline(step)):
            moves.append(cmd.Decline(step))
    else:
        return [cmd.React(step, 0)] if legal.must_react(view) else []
    default = legal.default_move(view)
    assert default is not None
    return list(dict.fromkeys([default, *moves]))


def chances(view: View) -> list[cmd.Move]:
    """What the seat may do unasked: cheat, or guard."""
    if view.is_guard:
        others = view.opponents
        moves: list[cmd.Move] = [cmd.Accuse(seat) for seat in others if view.seats[seat].rustle]
        return [move for move in [*moves, *map(cmd.Aim, others)] if legal.allows(view, move)]
    if legal.can_rustle(view):
        return [*map(cmd.Sneak, dict.fromkeys(view.hand)), cmd.Fake()]
    return []


def is_offered(view: View, move: cmd.Move) -> bool:
    """The rules let a Guard accuse a still seat, but that is never more than a false alarm."""
    if isinstance(move, cmd.React):
        return move.step == view.step and legal.must_react(view)
    if not legal.allows(view, move):
        return False
    return not isinstance(move, cmd.Accuse) or view.seats[move.target].rustle is not None


def refusal(view: View, move: cmd.Move) -> BadLine:
    """For a move that is not offered."""
    match legal.refusal(view, move):
        case None:
            return BadLine("illegal", "That move is illegal. That seat is not rustling.")
        case cmd.Rejection.STALE:
            return BadLine("stale", "That move is stale: its turn, gift or race is over.")
        case rejection:
            return BadLine(
                "illegal", f"That move is illegal. {sentences.refusal(rejection, view)}."
            )
