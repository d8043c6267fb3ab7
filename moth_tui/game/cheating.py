"""Rustles, the lamp and accusations. No dice are thrown here."""

from moth_tui.game import events as ev
from moth_tui.game import lamp, rounds
from moth_tui.game.cards import Card
from moth_tui.game.phases import Turn
from moth_tui.game.ruling import Ruling
from moth_tui.game.state import Rustle
from moth_tui.game.views import Sight


def rustle(ruling: Ruling, seat: int, card: Card | None, risk: lamp.Risk | None = None) -> None:
    state = ruling.state
    options = state.options
    ends_at = ruling.now + options.rustle_ms + options.allowance_ms
    closes_at = ends_at + options.linger_ms + options.allowance_ms
    settles_at = closes_at + ruling.lag(state.guard)
    times = ends_at, closes_at, settles_at
    ruling.emit(ev.Rustled(ruling.now, seat, card, state.dark, *times, risk=risk))


def close_window(ruling: Ruling, seat: int) -> None:
    hand, window = ruling.state.seats[seat].hand, ruling.state.seats[seat].rustle
    assert window is not None
    card = None if window.cancelled or len(hand) == 1 else window.card
    # A card in the air over a cockroach is being played, which cancels its sneak.
    in_the_air = any(r.seat == seat and r.card == card for r in ruling.state.reactions)
    if in_the_air and hand.count(card) == 1:
        card = None
    ruling.emit(ev.WindowClosed(ruling.now, seat, card))
    _time_lamp(ruling, seat, window, card is not None or window.sight is Sight.CARD)


def aim(ruling: Ruling, target: int) -> None:
    state, options = ruling.state, ruling.state.options
    # The rustle reached the Guard late and the key came back late, so the lamp makes up for both.
    sets_off = ruling.now - ruling.lag(state.guard)
    window = state.seats[target].rustle
    if options.allowance_ms and window is not None:
        # Otherwise the time that is meant for slow Guards would let a quick one see everything.
        sets_off = max(sets_off, window.began + options.allowance_ms + options.keen_ms)
    origin = state.aim if state.swing is None else state.swing.origin
    travel_ms = lamp.travel_ms(options, len(state.seats), state.guard, origin, target)
    ruling.emit(ev.LampAimed(ruling.now, target, max(ruling.now, sets_off + travel_ms), state.dark))


def shine(ruling: Ruling, at: int) -> None:
    """Show the Guard the rustle on which the lamp rests, if it is lit and has not done so yet."""
    state = ruling.state
    window = state.seats[state.aim].rustle
    if window is None or window.sight is not None or window.in_dark:
        return
    if state.swing is not None or state.dark:
        return
    if at > window.slips_at:
        sight = Sight.TOO_LATE
    else:
        sight = Sight.EMPTY_HANDS if window.card is None else Sight.CARD
    ruling.emit(ev.Glimpsed(ruling.now, state.aim, state.guard, sight, at))


def accuse(ruling: Ruling, target: int) -> None:
    state = ruling.state
    window, verdict = state.seats[target].rustle, _judge(ruling, target)
    ruling.emit(ev.Accused(ruling.now, state.guard, target, verdict))
    if verdict is ev.Verdict.FALSE_ALARM:
        rounds.draw(ruling, state.guard, ev.DrawReason.FALSE_ALARM)
    elif verdict is ev.Verdict.CAUGHT:
        assert window is not None
        _time_lamp(ruling, target, window, True)
        for index, seat in enumerate(ruling.state.seats):
            if seat.rustle is not None:
                close_window(ruling, index)
        # A turn waits for the penalty; a race or a gift finishes first.
        if isinstance(state.phase, Turn):
            rounds.proceed(ruling, state.phase.seat)


def _time_lamp(ruling: Ruling, seat: int, window: Rustle, is_known_sneak: bool) -> None:
    """Only a sneak that the Guard knows of is timed by its card, or the time would betray it."""
    if window.in_dark:
        return
    state, late_ms = ruling.state, None
    if window.lit_at is not None:
        card = window.card if is_known_sneak else None
        late_ms = window.lit_at - window.began - state.options.slip_ms(card, len(state.seats))
    ruling.emit(ev.LampTimed(ruling.now, seat, state.guard, late_ms, is_known_sneak))


def _judge(ruling: Ruling, target: int) -> ev.Verdict:
    state, seat = ruling.state, ruling.state.seats[target]
    if seat.rustle is not None:
        return ev.Verdict.FALSE_ALARM if seat.rustle.card is None else ev.Verdict.CAUGHT
    closed_at = seat.window_closed_at
    if closed_at is not None and ruling.now - closed_at <= state.options.too_late_ms:
        return ev.Verdict.TOO_LATE
    return ev.Verdict.FALSE_ALARM
