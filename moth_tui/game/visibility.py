"""The only way from a state or an event to a seat. Both functions deny by default."""

from msgspec.structs import replace

from moth_tui.game import events as ev
from moth_tui.game.cards import FACE_DOWN
from moth_tui.game.state import Rustle, SeatState, State
from moth_tui.game.views import RustleView, SeatView, Sight, Slip, View

_PUBLIC = frozenset(
    {
        ev.TurnBegan,
        ev.TimedOut,
        ev.Played,
        ev.GivingBegan,
        ev.Declined,
        ev.RaceCued,
        ev.RaceClosed,
        ev.RaceVoided,
        ev.RustleEnded,
        ev.GuardChanged,
        ev.RoundEnded,
        ev.Readied,
        ev.Resumed,
        ev.GameEnded,
    }
)
_SPECTATOR = SeatState()


def see_state(state: State, viewer: int | None) -> View:
    """What `viewer` may know; None is a spectator."""
    dark = state.dark
    is_guard = viewer == state.guard
    knows_aim = is_guard or not dark
    own = _SPECTATOR if viewer is None else state.seats[viewer]
    seats = [
        SeatView(len(s.hand), s.total, _see_rustle(s.rustle, is_guard))
        if s.rustle is not None
        else SeatView(len(s.hand), s.total)
        for s in state.seats
    ]
    return View(
        state.options,
        state.round,
        state.rounds,
        state.step,
        state.phase,
        tuple(seats),
        state.guard,
        state.pile[-1] if state.pile else FACE_DOWN,
        len(state.stock),
        dark,
        state.aim if knows_aim else None,
        state.swing if knows_aim else None,
        state.caught,
        viewer,
        own.hand,
        own.charged,
        own.rustle.card if own.rustle and not own.rustle.cancelled else None,
        bool(state.reactions) and any(r.seat == viewer for r in state.reactions),
        None if own.rustle is None else _see_slip(own.rustle),
    )


def _see_rustle(rustle: Rustle, is_guard: bool) -> RustleView:
    sight = rustle.sight if is_guard else None
    return RustleView(
        rustle.began, rustle.closes_at, rustle.moving, rustle.accused, sight, rustle.in_dark
    )


def _see_slip(rustle: Rustle) -> Slip:
    is_seen = rustle.sight in (Sight.CARD, Sight.EMPTY_HANDS)
    return Slip(rustle.began, rustle.slips_at, is_seen, rustle.in_dark)


def see_event(event: ev.Event, viewer: int | None, guard: int) -> ev.Event | None:
    """The event as `viewer` may know it, or None when they may not know that it happened."""
    if type(event) in _PUBLIC:
        return event
    match event:
        case ev.Drew():
            return event if viewer == event.seat else replace(event, card=FACE_DOWN)
        case ev.Rustled():
            return event if viewer == event.seat else replace(event, card=FACE_DOWN, risk=None)
        case ev.LampAimed() | ev.LampLanded() if viewer == guard or not event.in_dark:
            return event
        case ev.Glimpsed() | ev.LampTimed() if viewer in (event.seat, event.guard):
            return event
        case ev.WindowClosed():
            is_open = viewer == event.seat or event.vanished is None
            return event if is_open else replace(event, vanished=FACE_DOWN)
        case ev.Gave():
            return event if viewer in (event.seat, event.to) else replace(event, card=FACE_DOWN)
        case ev.Reacted() if viewer == event.seat:
            # The closing time would tell whether somebody else has thrown.
            return replace(event, closes_at=0)
        case ev.Accused() if viewer == event.guard or event.verdict is not ev.Verdict.TOO_LATE:
            return event
        case ev.Dealt():
            hands = tuple(hand if seat == viewer else () for seat, hand in enumerate(event.hands))
            return replace(event, hands=hands, stock=())
        case ev.GameStarted():
            return replace(event, deal_seed=None)
        case ev.Reshuffled():
            return replace(event, stock=())
    return None
