"""Short runs that notice a broken balance. The close margins need the long runs in docs/bots.md."""

import pytest

from moth_tui.bots.arena.simulation import run
from moth_tui.bots.arena.strategies import SKILLED
from moth_tui.game.options import Options


def one_among(name, others, players, rounds):
    return run([name, *[others] * (players - 1)], rounds, 0, Options()).standings[name]


@pytest.mark.parametrize("turn_ms", [700, 3_300])
@pytest.mark.parametrize("players", [3, 5])
def test_skilled_tables_are_on_target_at_any_pace(players, turn_ms):
    figures = run([SKILLED] * players, 120, 0, Options(), turn_ms=turn_ms)
    assert 0.3 <= figures.caught.value <= 0.5
    assert figures.caught_by_sight.value >= 0.5
    assert figures.caught_in_dark.value <= 0.75 * figures.caught_in_light.value


def test_a_sneak_is_caught_more_often_the_worse_its_hint():
    caught = run(["ignore-hints"] * 3, 150, 0, Options()).caught_by_hint
    for kind, hint in (("action", "far"), ("moth", "near")):
        assert caught[kind]["dark"].value < caught[kind][hint].value < caught[kind]["watched"].value


@pytest.mark.parametrize("players", [3, 5])
def test_a_newcomer_beats_easy_bots_and_loses_to_hard_ones(players):
    assert one_among("newcomer", "easy", players, 90).extra_points.interval[1] < 0
    assert one_among("newcomer", "hard", players, 90).extra_points.interval[0] > 0


def test_a_sharp_guard_catches_far_more_than_a_dull_one():
    sharp, dull = (one_among(name, SKILLED, 3, 150).caught_as_guard for name in ("sharp", "dull"))
    assert sharp.value >= 1.5 * dull.value


@pytest.mark.parametrize("habit", ["never-cheat", "always-cheat", "never-accuse"])
def test_bad_habits_lose(habit):
    assert one_among(habit, SKILLED, 4, 160).extra_points.value > 0
