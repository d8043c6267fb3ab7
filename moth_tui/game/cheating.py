"""Rustles, the lamp and accusations. No dice are thrown here."""

from moth_tui.game import events as ev
from moth_tui.game import rounds
from moth_tui.game.cards import Card
from moth_tui.game.phases import Turn
from moth_tui.game.ruling import Ruling


def rustle(ruling: Ruling, seat: int, card: Card | None) -> None:
    state = ruling.state
    ends_at = ruling.now + state.options.rustle_ms
    closes_at = ends_at + state.options.linger_ms
    settles_at = closes_at + ruling.lag(state.guard)
    ruling.emit(ev.Rustled(ruling.now, seat, card, state.dark, ends_at, closes_at, settles_at))


def close_window(ruling: Ruling, seat: int) -> None:
    hand, window = ruling.state.seats[seat].hand, ruling.state.seats[seat].rustle
    assert window is not None
    card = None if window.cancelled or len(hand) == 1 else window.card
    # A card in the air over a cockroach is being played, which cancels its sneak.
    in_the_air = any(r.seat == seat and r.card == card for r in ruling.state.reactions)
    if in_the_air and hand.count(card) == 1:
        card = None
    ruling.emit(ev.WindowClosed(ruling.now, seat, card))


def aim(ruling: Ruling, target: int) -> None:
    lands_at = ruling.now + ruling.state.options.swing_ms
    ruling.emit(ev.LampAimed(ruling.now, target, lands_at, ruling.state.dark))


def accuse(ruling: Ruling, target: int) -> None:
    state = ruling.state
    verdict = _judge(ruling, target)
    ruling.emit(ev.Accused(ruling.now, state.guard, target, verdict))
    if verdict is ev.Verdict.FALSE_ALARM:
        rounds.draw(ruling, state.guard, ev.DrawReason.FALSE_ALARM)
    elif verdict is ev.Verdict.CAUGHT:
        for index, seat in enumerate(ruling.state.seats):
            if seat.rustle is not None:
                close_window(ruling, index)
        # A turn waits for the penalty; a race or a gift finishes first.
        if isinstance(state.phase, Turn):
            rounds.proceed(ruling, state.phase.seat)


def _judge(ruling: Ruling, target: int) -> ev.Verdict:
    state, seat = ruling.state, ruling.state.seats[target]
    if seat.rustle is not None:
        return ev.Verdict.FALSE_ALARM if seat.rustle.card is None else ev.Verdict.CAUGHT
    closed_at = seat.window_closed_at
    if closed_at is not None and ruling.now - closed_at <= state.options.too_late_ms:
        return ev.Verdict.TOO_LATE
    return ev.Verdict.FALSE_ALARM
