"""Short runs that notice a broken balance. The close margins need the long runs in docs/bots.md."""

import pytest

from moth_tui.bots.arena.simulation import run
from moth_tui.bots.arena.strategies import SKILLED
from moth_tui.game.options import Options


def one_among(name, others, players, rounds):
    return run([name, *[others] * (players - 1)], rounds, 0, Options()).standings[name]


@pytest.mark.parametrize("players", [3, 4, 5])
def test_skilled_tables_are_on_target(players):
    figures = run([SKILLED] * players, 240, 0, Options())
    assert 0.3 <= figures.caught_in_dark.value <= 0.5
    assert 1.5 <= figures.guard_changes.value <= 4
    assert 100 <= figures.median_round_s.value <= 300


@pytest.mark.parametrize("players", [3, 4, 5])
def test_hard_wins_twice_its_share_among_easy_bots(players):
    assert one_among("hard", "easy", players, 120).win_share.value >= 2 / players


@pytest.mark.parametrize("habit", ["never-cheat", "always-cheat", "never-accuse"])
def test_bad_habits_lose(habit):
    assert one_among(habit, SKILLED, 3, 240).extra_points.value > 0
