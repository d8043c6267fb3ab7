"""Between the engine's types and the protocol's. It is given only what a seat may know."""

from collections.abc import Sequence
from functools import cache

from moth_tui.contract.results import Result, places
from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game import lamp
from moth_tui.game.cards import FACE_DOWN, Card, Kind
from moth_tui.game.phases import Finished, Giving, Race, RaceKind, Scoring, Turn
from moth_tui.game.views import RustleView, View
from moth_tui.protocol import events, messages, moves


def command(move: moves.Move) -> cmd.Move | None:
    """None for `wait`."""
    match move:
        case moves.Play():
            return cmd.Play(move.step, _engine_card(move.card))
        case moves.Draw():
            return cmd.Draw(move.step)
        case moves.Give():
            return cmd.Give(move.step, _engine_card(move.card), move.to)
        case moves.Pass():
            return cmd.Decline(move.step)
        case moves.Slap():
            return cmd.React(move.step, 0)
        case moves.Sneak():
            return cmd.Sneak(_engine_card(move.card))
        case moves.Fake():
            return cmd.Fake()
        case moves.Aim():
            return cmd.Aim(move.seat)
        case moves.Accuse():
            return cmd.Accuse(move.seat)
    return None


def move(command: cmd.Move, view: View) -> moves.Move:
    match command:
        case cmd.Aim():
            return moves.Aim(command.target)
        case cmd.Sneak():
            return moves.Sneak(_card(command.card), lamp.risk(view, command.card).value)
        case cmd.Fake():
            return moves.Fake()
        case cmd.Accuse():
            return moves.Accuse(command.target)
        case cmd.Play():
            return moves.Play(_card(command.card), command.step)
        case cmd.Draw():
            return moves.Draw(command.step)
        case cmd.Give():
            return moves.Give(_card(command.card), command.to, command.step)
        case cmd.Decline():
            return moves.Pass(command.step)
        case cmd.React():
            return moves.Slap(command.step)
    raise ValueError(f"a program is never offered {command}")


def event(seen: ev.Event, players: int) -> events.Event | None:
    """None for one that says no more than the view does."""
    at = seen.at
    match seen:
        case ev.Played():
            return events.Played(at, seen.seat, _card(seen.card), seen.thrown)
        case ev.Rustled():
            return events.Rustled(at, seen.seat, seen.in_dark)
        case ev.LampAimed():
            return events.Aimed(at, seen.target, seen.lands_at)
        case ev.WindowClosed():
            vanished = seen.vanished
            return events.RustleClosed(at, seen.seat, vanished is not None, _if_shown(vanished))
        case ev.Drew():
            return events.Drew(at, seen.seat, _if_shown(seen.card), seen.reason.value)
        case ev.Gave():
            return events.Gave(at, seen.seat, seen.to, _if_shown(seen.card))
        case ev.Glimpsed():
            return events.Glimpsed(at, seen.seat, seen.sight.value)
        case ev.LampTimed():
            return events.LampTimed(at, seen.seat, seen.late_ms)
        case ev.Accused():
            return events.Accused(at, seen.guard, seen.target, seen.verdict.value)
        case ev.GuardChanged():
            return events.GuardChanged(at, seen.guard)
        case ev.RaceClosed():
            times = {time.seat: time.time_ms for time in seen.times}
            by_seat = [times.get(seat) for seat in range(players)]
            return events.RaceEnded(at, seen.kind.value, seen.decided, by_seat)
        case ev.Declined():
            return events.Passed(at, seen.seat)
        case ev.TimedOut():
            return events.TimedOut(at, seen.seat)
        case ev.Reshuffled():
            return events.Reshuffled(at)
        case ev.Dealt():
            return events.Dealt(at, seen.round, seen.guard, _card(seen.top))
        case ev.RoundEnded():
            return events.RoundEnded(at, seen.finisher, [tally.points for tally in seen.tallies])
    return None


def view(
    seen: View,
    names: Sequence[str],
    now: int,
    happened: list[events.Event],
    doing: list[moves.Move],
    legal: list[moves.Move],
) -> messages.View:
    assert seen.seat is not None
    phase, waiting_for = _phase(seen)
    return messages.View(
        protocol=messages.VERSION,
        now=now,
        round=seen.round,
        rounds=seen.rounds,
        rules=list(seen.options.rules),
        phase=phase,
        waiting_for=waiting_for,
        deadline=seen.phase.deadline if isinstance(seen.phase, Turn | Giving | Race) else None,
        seat=seen.seat,
        hand=list(map(_card, seen.hand)),
        top=_card(seen.top),
        stock=seen.stock,
        guard=seen.guard,
        lamp=messages.Lamp(not seen.dark, seen.aim, seen.swing.lands_at if seen.swing else None),
        slip=_slip(seen),
        seats=[
            messages.Seat(name, seat.cards, seat.total, _rustle(seat.rustle))
            for name, seat in zip(names, seen.seats, strict=True)
        ],
        events=happened,
        doing=doing,
        legal=legal,
    )


def result(ended: ev.GameEnded, names: Sequence[str], seat: int) -> messages.Result:
    standings = [
        messages.Standing(place, names[index], ended.totals[index], index)
        for index, place in enumerate(places(ended.totals))
    ]
    return messages.Result(messages.VERSION, seat, sorted(standings, key=lambda s: s.place))


def _phase(seen: View) -> tuple[messages.Phase, list[int]]:
    match seen.phase:
        case Turn(seat=seat):
            return "turn", [seat]
        case Giving(givers=givers):
            return "gift", list(givers)
        case Race(kind=kind, player=player):
            racers = [seat for seat in range(len(seen.seats)) if seat != player]
            return "slap" if kind is RaceKind.SLAP else "throw", racers
        case Scoring() | Finished():
            return "scores", []
    return "pause", []


def _slip(seen: View) -> messages.Slip | None:
    if seen.slip is None:
        return None
    return messages.Slip(_if_shown(seen.sneaking), seen.slip.ends_at, seen.slip.seen)


def _rustle(rustle: RustleView | None) -> messages.Rustle | None:
    if rustle is None:
        return None
    sight: events.Sight | None = None if rustle.sight is None else rustle.sight.value
    return messages.Rustle(rustle.began, rustle.closes_at, rustle.accused, sight, rustle.in_dark)


@cache
def _card(card: Card) -> moves.Card:
    return moves.Card(card.number, card.kind.value)


def _if_shown(card: Card | None) -> moves.Card | None:
    return None if card is None or card == FACE_DOWN else _card(card)


def _engine_card(card: moves.Card) -> Card:
    return Card(card.number, Kind(card.kind))


def party_result(party: Result) -> messages.Result:
    standings = [
        messages.Standing(place=each.place, name=each.name, points=each.points, seat=None)
        for each in party.standings
    ]
    return messages.Result(messages.VERSION, None, standings)
