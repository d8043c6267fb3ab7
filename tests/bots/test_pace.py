from random import Random
from statistics import mean

import pytest

from moth_tui.bots.bot import Bot
from moth_tui.bots.profiles import STAND_IN
from moth_tui.game import events as ev
from moth_tui.game.options import Options
from tests.bots.seating import HANDS
from tests.game.harness import OPTIONS, Table, card

PERSON, BOT = 0, 2


def thinking_after(turn_ms, seat=PERSON, options=OPTIONS):
    turns = [ev.TurnBegan(0, seat, 0), ev.Played(turn_ms, seat, card("2"))] * 8
    view = Table.stacked(*HANDS, turn=1, options=options).view(1)
    bots = [Bot(STAND_IN, Random(seed), lambda seat: seat == PERSON) for seed in range(100)]
    for bot in bots:
        bot.observe(view, turns, 0)
    return mean(bot.wake_at for bot in bots)


@pytest.mark.parametrize(
    ("person_ms", "bot_ms"), [(100, 900), (1_500, 1_500), (14_000, STAND_IN.turn_ms)]
)
def test_it_keeps_pace_with_a_person_within_bounds(person_ms, bot_ms):
    assert thinking_after(person_ms) == pytest.approx(bot_ms, rel=0.1)


def test_it_does_not_follow_another_bot():
    assert thinking_after(100, BOT) == pytest.approx(STAND_IN.turn_ms, rel=0.1)


def test_at_a_relaxed_table_it_leaves_time_for_speech():
    assert thinking_after(100, options=Options().relaxed()) > 2_200
