"""From the times at which cues left and keys arrived to who slapped last."""

import pytest

from moth_tui.game import events as ev
from moth_tui.game import legal
from moth_tui.game.commands import React, Rejection
from moth_tui.game.phases import Rerun
from tests.server.hub.club import answer, heard, is_slap
from tests.support.deals import deal


@pytest.fixture
def racers(club):
    return club.reach_slap(*club.deal("ann", "bob", "cat", single_round=False))


def race(club, presses, lead_s=0.0):
    """`presses` are each racer's arrival times after the cue. Returns their times, best first."""
    cue_at = club.clock.now() + lead_s
    witness = next(iter(presses))
    witness.take_news()
    steps = [(0, person, True) for person in presses]
    steps += [(at, person, False) for person, times in presses.items() for at in times]
    for at, person, is_cue in sorted(steps, key=lambda step: step[0]):
        club.clock.advance(cue_at + at - club.clock.now())
        if is_cue:
            person.table.cue_written()
        else:
            person.table.slap(club.clock.now())
    (closed,) = heard(witness, ev.RaceClosed)
    by_seat = {person.table.seat: person for person in presses}
    return [(by_seat[entry.seat], entry.time_ms, entry.false_start) for entry in closed.times]


def test_the_quicker_reaction_wins_although_it_arrives_later(club, racers):
    far, near = racers
    for seconds in (0.3, 0.3, 2.0, 0.3, 0.01):
        far.round_trip.add(seconds)
    assert race(club, {far: [0.55], near: [0.3]}) == [(far, 250, False), (near, 300, False)]


def test_the_credit_for_a_slow_link_is_capped(club, racers):
    far, near = racers
    far.round_trip.add(1.0)
    assert race(club, {far: [1.2], near: [0.3]})[1] == (far, 800, False)


def test_the_clock_and_the_credit_are_fixed_by_the_first_cue(club, racers):
    ann = racers[0]
    assert ann.table.reaction_ms(club.clock.now()) is None
    ann.table.cue_written()
    club.clock.advance(0.2)
    ann.round_trip.add(0.4)
    ann.table.cue_written()
    assert ann.table.reaction_ms(club.clock.now()) == 200


@pytest.mark.parametrize(
    ("presses", "time_ms", "false_start"),
    [([0.05], 550, True), ([-0.3, 0.2], 700, True), ([-0.6, 0.2], 200, False)],
)
def test_a_false_start_adds_half_a_second(club, racers, presses, time_ms, false_start):
    hasty, honest = racers
    times = race(club, {hasty: presses, honest: [0.3]}, lead_s=1)
    assert (hasty, time_ms, false_start) in times


@pytest.mark.parametrize("gap_s", [0.033, 0.13, 0.21], ids=["held", "mashed", "tapped"])
@pytest.mark.parametrize("round_trip_s", [0, 0.3])
def test_holding_or_mashing_loses_to_a_slow_honest_player(club, racers, gap_s, round_trip_s):
    masher, honest = racers
    masher.round_trip.add(round_trip_s)
    presses = [gap_s * count - 1 for count in range(round(1.6 / gap_s))]
    assert race(club, {masher: presses, honest: [0.9]}, lead_s=1)[0][0] is honest


def test_a_player_cannot_name_their_own_time(racers):
    handle = racers[0].table
    assert handle.move(React(handle.view.step, 100)) is Rejection.NOT_NOW
    assert not handle.view.reacted


@pytest.mark.parametrize(("stall_s", "is_rerun"), [(0.05, False), (0.3, True)])
def test_a_stall_longer_than_the_margin_reruns_the_race(club, racers, stall_s, is_rerun):
    first, second = racers
    for racer in racers:
        racer.table.cue_written()
    club.clock.stall(stall_s)
    club.clock.advance(0.2)
    first.table.slap(club.clock.now())
    club.clock.advance(0.1)
    second.table.slap(club.clock.now())
    assert not is_slap(first.table.view)
    assert isinstance(first.table.view.phase, Rerun) is is_rerun


def test_a_cue_of_the_last_game_does_not_time_a_race_in_this_one(club):
    people = club.gather("ann", "bob", "cat")
    ann, bob, _ = people
    for _ in range(2):
        deal(club.rooms["lunch"], "1 2q", "1 3", "1 3", guard=2)
        answer(ann)
        assert bob.table.reaction_ms(club.clock.now()) is None
        bob.table.cue_written()
        club.clock.advance(0.3)
        assert bob.table.reaction_ms(club.clock.now()) == 300


@pytest.mark.parametrize(("round_trip_s", "is_waited_for"), [(0, False), (0.4, True)])
def test_a_race_stays_open_for_a_throw_that_is_still_on_a_slow_link(
    club, round_trip_s, is_waited_for
):
    ann, near, far = club.gather("ann", "near", "far")
    far.round_trip.add(round_trip_s)
    deal(club.rooms["lunch"], "1 2c", "2 5", "2 5", guard=0)
    answer(ann)
    near.table.cue_written()
    club.clock.advance(0.3)
    near.table.slap(club.clock.now())
    club.clock.advance(0.35)
    assert legal.must_react(far.table.view) is is_waited_for
