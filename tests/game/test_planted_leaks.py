"""The secrecy checks can fail: each leak planted here is found."""

import pytest
from msgspec.structs import replace

from moth_tui.game import cheating, legal, races, rounds, visibility
from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game.phases import RaceKind
from moth_tui.game.views import Sight
from moth_tui.game.visibility import see_event, see_state
from tests.game import twins

SEEDS = range(9)


@pytest.fixture(autouse=True)
def _games_played_before_planting():
    for seed in SEEDS:
        twins.moments(seed)


def expect_leak(check, what):
    with pytest.raises(twins.Leak, match=f"^{what}"):
        for seed in SEEDS:
            check(seed)


def sneaks(state):
    return [i for i, seat in enumerate(state.seats) if seat.rustle and seat.rustle.card]


def with_sight(view, seats):
    shown = [
        replace(seat, rustle=replace(seat.rustle, sight=Sight.CARD)) if index in seats else seat
        for index, seat in enumerate(view.seats)
    ]
    return replace(view, seats=tuple(shown))


def count_drops_early(state, view):
    seats = [replace(s, cards=s.cards - (i in sneaks(state))) for i, s in enumerate(view.seats)]
    return replace(view, seats=tuple(seats))


def step_counts_sneaks(state, view):
    return replace(view, step=view.step + len(sneaks(state)))


def lamp_works_in_the_dark(state, view):
    lit = view.is_guard and state.dark
    return with_sight(view, {state.aim} & set(sneaks(state))) if lit else view


def lamp_works_while_swinging(state, view):
    lit = view.is_guard and view.swinging
    return with_sight(view, {state.aim} & set(sneaks(state))) if lit else view


def lamp_lights_every_seat(state, view):
    return with_sight(view, sneaks(state)) if view.is_guard and not state.dark else view


def spectator_shares_the_lamp(state, view):
    return replace(view, seats=see_state(state, state.guard).seats) if view.seat is None else view


def slips_are_public(state, view):
    slips = (see_state(state, seat).slip for seat in sneaks(state))
    return replace(view, slip=view.slip or next(slips, None))


def spectator_holds_a_hand(state, view):
    return replace(view, hand=state.seats[0].hand) if view.seat is None else view


def next_draw_shows(state, view):
    return replace(view, top=state.stock[-1]) if state.stock else view


def aim_shows_in_the_dark(state, view):
    return replace(view, aim=state.aim)


def countdown_shortens_after_a_throw(state, view):
    if not state.reactions:
        return view
    return replace(view, phase=replace(view.phase, deadline=state.reactions[-1].closes_at))


@pytest.mark.parametrize(
    ("leak", "check"),
    [
        (count_drops_early, twins.check_sneak_against_fake),
        (step_counts_sneaks, twins.check_sneak_against_fake),
        (lamp_works_in_the_dark, twins.check_sneak_against_fake),
        (lamp_works_while_swinging, twins.check_sneak_against_fake),
        (lamp_lights_every_seat, twins.check_sneak_against_fake),
        (spectator_shares_the_lamp, twins.check_sneak_against_fake),
        (slips_are_public, twins.check_sneak_against_fake),
        (spectator_holds_a_hand, twins.check_hidden_cards),
        (next_draw_shows, twins.check_hidden_cards),
        (aim_shows_in_the_dark, twins.check_private_moves),
        (countdown_shortens_after_a_throw, twins.check_private_moves),
    ],
)
def test_a_leak_in_a_view_is_found(monkeypatch, leak, check):
    monkeypatch.setattr(
        visibility, "see_state", lambda state, viewer: leak(state, see_state(state, viewer))
    )
    expect_leak(check, "views")


@pytest.mark.parametrize(
    ("kind", "check"),
    [
        (ev.Dealt, twins.check_the_deal),
        (ev.Drew, twins.check_hidden_cards),
        (ev.Gave, twins.check_hidden_cards),
        (ev.Reshuffled, twins.check_hidden_cards),
        (ev.WindowClosed, twins.check_hidden_cards),
        (ev.Rustled, twins.check_sneak_against_fake),
        (ev.Glimpsed, twins.check_sneak_against_fake),
        (ev.LampTimed, twins.check_hidden_cards),
        (ev.LampAimed, twins.check_private_moves),
        (ev.LampLanded, twins.check_private_moves),
        (ev.Accused, twins.check_private_moves),
        (ev.Reacted, twins.check_private_moves),
        (ev.Reacted, twins.check_a_rivals_throw),
    ],
)
def test_an_event_passed_on_whole_is_found(monkeypatch, kind, check):
    def leaky(event, viewer, guard):
        return event if isinstance(event, kind) else see_event(event, viewer, guard)

    monkeypatch.setattr(visibility, "see_event", leaky)
    expect_leak(check, "events")


def test_a_race_skipped_when_nobody_can_throw_is_found(monkeypatch):
    cue = races.cue

    def leaky(ruling, kind, player, reruns=0):
        state = ruling.state
        can_throw = any(legal.card_to_throw(see_state(state, s)) for s in state.others(player))
        if kind is RaceKind.THROW and not can_throw:
            rounds.proceed(ruling, state.left_of(player))
        else:
            cue(ruling, kind, player, reruns)

    monkeypatch.setattr(races, "cue", leaky)
    expect_leak(twins.check_hidden_cards, "events")


def test_a_fake_that_ends_sooner_is_found(monkeypatch):
    def leaky(ruling, seat, card, risk=None):
        ends_at = ruling.now + 2_000 - (card is None)
        ruling.emit(ev.Rustled(ruling.now, seat, card, False, ends_at, ends_at + 9, ends_at + 9))

    monkeypatch.setattr(cheating, "rustle", leaky)
    expect_leak(twins.check_sneak_against_fake, "events")


def test_a_refusal_that_depends_on_a_secret_is_found(monkeypatch):
    decide = twins.decide

    def leaky(state, seat, command, *rest):
        if isinstance(command, cmd.Aim) and command.target in sneaks(state):
            return cmd.Rejection.NOT_NOW
        return decide(state, seat, command, *rest)

    monkeypatch.setattr(twins, "decide", leaky)
    expect_leak(twins.check_sneak_against_fake, "refusals")
