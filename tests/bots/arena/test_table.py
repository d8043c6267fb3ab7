from random import Random

import pytest

from moth_tui.bots.arena.strategies import SKILLED, STRATEGIES
from moth_tui.bots.arena.table import play_game
from moth_tui.bots.bot import Bot
from moth_tui.game import events as ev
from moth_tui.game.game import Game
from moth_tui.game.options import Options
from tests.bots.seating import Seating
from tests.game.harness import Table, only


def game_against_skilled(name):
    profiles = [STRATEGIES[name], *[STRATEGIES[SKILLED]] * 3]
    return play_game(profiles, Options(), Random(0))


@pytest.mark.parametrize("seed", range(5))
def test_skipping_idle_views_changes_nothing(seed):
    profiles = [STRATEGIES[name] for name in ("easy", "normal", "hard", "always-cheat")]
    rng = Random(seed)
    table = Table(Game.start(len(profiles), Options(), rng))
    Seating(table, {seat: Bot(p, rng) for seat, p in enumerate(profiles)}).run(10**8)
    assert play_game(profiles, Options(), Random(seed)) == table.game.events


@pytest.mark.parametrize("name", STRATEGIES)
def test_every_strategy_finishes_a_game(name):
    assert isinstance(game_against_skilled(name)[-1], ev.GameEnded)


def test_the_habits_are_what_their_names_say():
    def rustles(name):
        events = only(game_against_skilled(name), ev.Rustled)
        return {event.card is not None for event in events if event.seat == 0}

    def verdicts(name):
        return {e.verdict for e in only(game_against_skilled(name), ev.Accused) if e.guard == 0}

    assert rustles("never-cheat") == set()
    assert rustles("never-fake") == rustles("always-cheat") == {True}
    assert rustles(SKILLED) == {True, False}
    assert verdicts("never-accuse") == set()
    assert verdicts("never-guess") == {ev.Verdict.CAUGHT}
    assert verdicts("always-accuse") == {ev.Verdict.CAUGHT, ev.Verdict.FALSE_ALARM}
