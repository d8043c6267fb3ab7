"""How slaps and races are ranked and when they close. The server measures the reactions."""

import pytest

from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game.commands import Rejection
from moth_tui.game.events import RaceTime
from moth_tui.game.phases import Giving, Race, Rerun, Turn
from moth_tui.game.ruling import Conditions
from moth_tui.game.visibility import see_event
from tests.game.harness import OPTIONS, Table


def race(name, others=("4 1", "4 1"), seed=0, **conditions):
    table = Table.stacked(f"{name} 1 1", *others, seed=seed)
    table.conditions = Conditions(**conditions)
    table.play(0, name)
    return table


def slap(**setup):
    return race("4mosquito", **setup)


def throw(**setup):
    return race("4cockroach", **setup)


@pytest.mark.parametrize(("start", "decided"), [(slap, 1), (throw, 2)])
def test_rule_34_the_quicker_reaction_wins_though_it_arrives_later(start, decided):
    table = start(round_trips_ms=(0, 0, 300))
    table.wait(290)
    table.react(1, 290)
    table.wait(260)
    table.react(2, 250)
    assert table.last(ev.RaceClosed).decided == decided


@pytest.mark.parametrize(
    ("reaction_ms", "early_presses", "time_ms", "false_start"),
    [
        (100, 0, 100, False),
        (99, 0, 599, True),
        (-40, 0, 500, True),
        (250, 1, 750, True),
        (250, 2, 1250, True),
        (50, 1, 1050, True),
        (50, 30, 2050, True),
        (250, -3, 250, False),
    ],
)
def test_rule_35_each_false_start_adds_half_a_second_up_to_four(
    reaction_ms, early_presses, time_ms, false_start
):
    table = slap()
    table.react(1, reaction_ms, early_presses)
    table.react(2, 300)
    assert RaceTime(1, time_ms, false_start) in table.last(ev.RaceClosed).times


@pytest.mark.parametrize(("start", "decided"), [(slap, 1), (throw, 2)])
def test_rule_35_mashing_loses_to_a_slow_honest_player(start, decided):
    table = start()
    table.react(1, 20, early_presses=4)
    table.wait(1_200)
    table.react(2, 1_200)
    assert table.last(ev.RaceClosed).decided == decided


def test_rule_36_a_slap_closes_when_all_have_slapped():
    table = slap()
    table.react(1, 300)
    assert isinstance(table.phase, Race)
    table.react(2, 400)
    assert table.phase.receiver == 2


def test_rule_36_whoever_does_not_slap_in_time_is_last():
    table = slap()
    step = table.step
    table.react(2, 2_000, early_presses=4)
    assert table.wait(OPTIONS.slap_ms - 1) == []
    table.wait(1)
    assert table.phase.receiver == 1
    assert table.refusal(1, cmd.React(step, 200)) is Rejection.STALE


@pytest.mark.parametrize("slappers", [(), (1, 3)])
def test_rule_36_lots_are_drawn_between_the_equally_slow(slappers):
    losers = set()
    for seed in range(20):
        table = slap(others=("1", "1", "1"), seed=seed)
        table.react(2, 200)
        for seat in slappers:
            table.react(seat, 300)
        table.wait_for(Giving)
        losers.add(table.phase.receiver)
    assert losers == {1, 3}


@pytest.mark.parametrize("rival", ["4 1", "5 1"])
@pytest.mark.parametrize(("trip_ms", "credit_ms"), [(0, 0), (300, 300), (900, 400)])
def test_rule_37_a_race_waits_for_the_slowest_link_whatever_it_holds(rival, trip_ms, credit_ms):
    table = throw(others=("4 1", rival), round_trips_ms=(350, 20, trip_ms))
    table.react(1, 300)
    table.wait_for(Turn)
    assert table.now == 300 + credit_ms + OPTIONS.race_slack_ms


@pytest.mark.parametrize("others", [("4 1", "4 1"), ("5 1", "5 1")])
def test_rule_37_a_race_with_no_throw_runs_its_full_length(others):
    table = throw(others=others)
    table.wait_for(Turn)
    assert table.now == OPTIONS.race_ms


def test_rule_37_a_slow_throw_does_not_lengthen_the_race():
    table = throw()
    table.react(1, 900, early_presses=4)
    table.wait_for(Turn)
    assert (table.now, table.last(ev.RaceClosed).decided) == (OPTIONS.race_ms, 1)


@pytest.mark.parametrize("viewer", [0, 1, 2, 3, None])
def test_rule_38_everyone_sees_every_time(viewer):
    table = slap(others=("1", "1", "1"))
    table.react(1, 410)
    table.react(3, 230)
    table.wait_for(Giving)
    seen = see_event(table.last(ev.RaceClosed), viewer, 0)
    assert seen.times == (RaceTime(3, 230), RaceTime(1, 410), RaceTime(2, None))


@pytest.mark.parametrize(
    ("start", "times", "photo_finish"),
    [
        (slap, (200, 400, 429), True),
        (slap, (200, 201, 231), False),
        (throw, (200, 229, 500), True),
        (throw, (200, 230, 231), False),
    ],
)
def test_rule_38_a_photo_finish_is_between_the_deciding_pair(start, times, photo_finish):
    table = start(others=("4 1", "4 1", "4 1"))
    for seat, reaction_ms in enumerate(times, 1):
        table.react(seat, reaction_ms)
    assert table.last(ev.RaceClosed).photo_finish is photo_finish


@pytest.mark.parametrize("start", [slap, throw])
@pytest.mark.parametrize(("stall_ms", "rerun"), [(50, False), (51, True)])
def test_rule_38_a_stall_longer_than_the_margin_voids_the_race(start, stall_ms, rerun):
    table = start(stall_ms=stall_ms)
    table.react(1, 300)
    table.react(2, 350)
    assert isinstance(table.phase, Rerun) is rerun


@pytest.mark.parametrize(
    ("start", "reactions", "margin_ms"),
    [
        (slap, [300], OPTIONS.slap_ms - 300),
        (slap, [], OPTIONS.slap_ms),
        (slap, [OPTIONS.slap_ms + 500], OPTIONS.race_slack_ms),
        (throw, [300], OPTIONS.race_slack_ms),
        (throw, [], OPTIONS.race_ms),
    ],
)
def test_rule_38_a_stall_that_could_have_swallowed_a_key_voids_the_race(
    start, reactions, margin_ms
):
    for stall_ms, rerun in [(margin_ms, False), (margin_ms + 1, True)]:
        table = start(stall_ms=stall_ms)
        for reaction_ms in reactions:
            table.react(1, reaction_ms)
        table.now = table.state.deadline + stall_ms
        table.do(None, cmd.Tick())
        assert isinstance(table.phase, Rerun) is rerun


def test_rule_38_a_race_is_run_again_at_most_twice():
    table = slap(stall_ms=500)
    for _ in range(2):
        table.react(1, 300)
        table.react(2, 350)
        assert table.refusal(1, cmd.React(table.step, 300)) is Rejection.NOT_NOW
        table.wait_for(Race)
    table.react(1, 350)
    table.react(2, 300)
    assert table.phase.receiver == 1
