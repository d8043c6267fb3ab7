from random import Random

from moth_tui.bots.bot import Bot
from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from tests.bots.seating import FLAWLESS, HANDS, Seating
from tests.game.harness import Table, card

TRIALS = 200


def rustles(hands=HANDS, turn=0, history=()):
    moves = []
    for seed in range(TRIALS):
        table = Table.stacked(*hands, turn=turn, charged=[1])
        bot = Bot(FLAWLESS, Random(seed))
        bot.overhear(history, 0)
        moves += Seating(table, {1: bot}).run(2_000).made(cmd.Sneak, cmd.Fake)
    return moves


def fakes(**situation):
    return rustles(**situation).count(cmd.Fake())


def test_it_waits_for_the_lamp_to_go_out():
    assert not rustles(turn=2)
    assert len(rustles(turn=0)) == TRIALS


def test_it_mixes_fakes_with_sneaks_of_its_costliest_card():
    assert set(rustles()) == {cmd.Fake(), cmd.Sneak(card("5moth"))}


def test_it_risks_more_for_a_moth():
    assert fakes() < fakes(hands=("2 4", "1 2 4 5", "1 5")) - TRIALS // 5


def test_it_baits_a_jumpy_guard():
    false_alarms = [ev.Accused(0, 0, 2, ev.Verdict.FALSE_ALARM)] * 4
    assert fakes(history=false_alarms) > fakes() + TRIALS // 5


def test_it_robs_a_guard_who_never_accuses():
    ignored = [ev.Rustled(0, 2, None, True, 0, 0, 0), ev.WindowClosed(0, 2, None)] * 4
    assert fakes(history=ignored) < fakes() - TRIALS // 5


def test_it_leaves_its_last_card_alone():
    assert not rustles(hands=("2 4", "5moth", "1 5"))
