"""A program is sent the same lines, at the same times, in two games that differ only in secrets."""

import pytest
from msgspec.structs import replace

from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game import game
from moth_tui.game.visibility import see_event, see_state
from server.hub.tables import runner
from tests.game import test_planted_leaks as planted
from tests.server.fronts.programs import Program, run_for, wait
from tests.server.hub.club import Club
from tests.support.deals import cards, deal

GUARD, BYSTANDER = 0, 1


async def told(seat, is_twin):
    """Every secret differs between the twins: hands, a gift, a vanished card, a draw, a rustle."""
    club, sessions = Club(), []
    for index, name in enumerate(("ann", "bo", "cleo", "dev")):
        if index == seat:
            program = Program(club, "join lunch", wait, name)
        sessions.append(program.session if index == seat else club.gather(name)[0])
    gift, cheaters_hand = ("2a", "1 1 2M") if is_twin else ("1", "1 2 4M")
    room = club.rooms["lunch"]
    deal(room, "2 4 5", "2 4 5", f"2 2 4s {gift}", cheaters_hand, turn=2)
    guard, _, giver, cheater = (session.table for session in sessions)
    engine = room.activity.tables[0].runner.game
    engine.state = replace(engine.state, stock=engine.state.stock[:: -1 if is_twin else 1])

    async def do(handle, move, seconds=0.2):
        assert handle.move(move) is None
        await run_for(club, seconds)

    await run_for(club, 0)
    await do(giver, cmd.Play(giver.view.step, *cards("4s")))
    await do(giver, cmd.Give(giver.view.step, *cards(gift), 3))
    await do(cheater, cmd.Sneak(*cards(cheaters_hand[-2:])), 2.5)
    if seat != GUARD:
        await do(guard, cmd.Aim(2), 1)
    await do(giver, cmd.Fake() if is_twin else cmd.Sneak(*cards("2")))
    await do(cheater, cmd.Draw(cheater.view.step), 1.7)
    return program.messages


async def twins_differ(seat):
    return await told(seat, False) != await told(seat, True)


@pytest.mark.parametrize("seat", [GUARD, BYSTANDER])
async def test_no_secret_reaches_a_program(seat):
    messages = await told(seat, False)
    events = {event["event"] for view in messages for event in view["events"]}
    assert events >= {"gave", "rustled", "rustle_closed", "drew"}
    assert messages == await told(seat, True)


def shares_the_guards_sight(state, view):
    return replace(view, seats=see_state(state, state.guard).seats)


@pytest.mark.parametrize(
    ("leak", "seat"),
    [
        (planted.count_drops_early, BYSTANDER),
        (planted.step_counts_sneaks, GUARD),
        (planted.lamp_lights_every_seat, GUARD),
        (planted.slips_are_public, BYSTANDER),
        (planted.next_draw_shows, BYSTANDER),
        (shares_the_guards_sight, BYSTANDER),
    ],
)
async def test_a_leak_in_a_view_is_found(monkeypatch, leak, seat):
    def leaky(state, viewer):
        view = see_state(state, viewer)
        return leak(state, view) if viewer == seat else view

    monkeypatch.setattr(game, "see_state", leaky)
    assert await twins_differ(seat)


@pytest.mark.parametrize("kind", [ev.Drew, ev.Gave, ev.WindowClosed, ev.Glimpsed])
async def test_an_event_passed_on_whole_is_found(monkeypatch, kind):
    def leaky(event, viewer, guard):
        return event if isinstance(event, kind) else see_event(event, viewer, guard)

    monkeypatch.setattr(runner, "see_event", leaky)
    assert await twins_differ(BYSTANDER)
