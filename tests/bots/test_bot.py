"""The promises a bot makes to the table that runs it."""

from random import Random

import pytest

from moth_tui.bots.bot import Bot
from moth_tui.bots.levels import CHARACTER, Level
from moth_tui.bots.profiles import PROFILES, STAND_IN
from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game.options import Options
from moth_tui.game.phases import Finished
from tests.bots.seating import FLAWLESS, HANDS, Seating
from tests.game.harness import Table, only

A_DAY_MS = 86_400_000


def play_out(table, profiles):
    bots = {seat: Bot(profile, Random(seat)) for seat, profile in enumerate(profiles)}
    return Seating(table, bots).run(A_DAY_MS)


@pytest.mark.parametrize("speed", [1, 50])
@pytest.mark.parametrize("players", [3, 4, 5])
@pytest.mark.parametrize("level", Level)
def test_bots_finish_a_game_legally_and_in_time(level, players, speed):
    table = Table.shuffled(players, options=Options().faster(speed))
    play_out(table, [PROFILES[level]] * players)
    assert isinstance(table.phase, Finished)
    assert not only(table.game.events, ev.TimedOut)
    assert len(only(table.game.events, ev.Readied)) == players * players


@pytest.mark.parametrize("joins_at", range(1_000, 200_000, 23_000))
def test_a_bot_can_take_over_in_mid_game(joins_at):
    table = Table.shuffled(3)
    first_bots = {seat: Bot(PROFILES[Level.HARD], Random(seat)) for seat in range(3)}
    Seating(table, first_bots).run(joins_at)
    play_out(table, [STAND_IN] * 3)
    assert isinstance(table.phase, Finished)
    assert not only(table.game.events, ev.TimedOut)


def test_a_stand_in_takes_no_risks():
    verdicts = set()
    for seed in range(15):
        table = Table.shuffled(3, seed)
        play_out(table, [STAND_IN, PROFILES[Level.HARD], PROFILES[Level.EASY]])
        assert all(event.seat != 0 for event in only(table.game.events, ev.Rustled))
        verdicts |= {e.verdict for e in only(table.game.events, ev.Accused) if e.guard == 0}
    assert verdicts == {ev.Verdict.CAUGHT}


def test_a_refused_answer_is_tried_again_after_the_next_change():
    table = Table.stacked(*HANDS, turn=1)
    bot = Seating.one(table, 1).bots[1]
    now = bot.wake_at
    refused = bot.act(table.view(1), now)
    assert isinstance(refused, cmd.Play)
    assert bot.wake_at is None
    bot.observe(table.view(1), (), now)
    assert bot.act(table.view(1), bot.wake_at) == refused


def test_a_bot_woken_early_keeps_thinking():
    table = Table.stacked(*HANDS, turn=1)
    bot = Seating.one(table, 1).bots[1]
    wake_at = bot.wake_at
    assert bot.act(table.view(1), wake_at - 1) is None
    assert bot.wake_at == wake_at


def test_speed_shortens_thinking_but_not_reflexes():
    def delays(speed):
        options = Options().faster(speed)
        table = Table.stacked("2mosquito 5", "1 2", "1 4", options=options)
        thinking = Seating.one(table, 0).bots[0].wake_at
        table.play(0, "2mosquito")
        return thinking, Seating.one(table, 1, FLAWLESS).bots[1].wake_at

    thinking, reflex = delays(1)
    assert delays(10) == (round(thinking / 10), reflex)


def test_every_level_has_a_character_that_fits_a_seat():
    assert PROFILES.keys() == CHARACTER.keys() == set(Level)
    assert max(len(words()) for words in CHARACTER.values()) <= 40
