from random import Random

import pytest

from moth_tui.bots.bot import Bot
from moth_tui.bots.levels import Level
from moth_tui.bots.profiles import PROFILES
from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game.cards import FACE_DOWN
from tests.bots.seating import FLAWLESS, HANDS, Seating
from tests.game.harness import WINDOW_MS, Table, card

TRIALS = 300
SNEAK = cmd.Sneak(card("1"))
GUARDS_TURN, LAMP_ON = 0, 2
UNDER_THE_LAMP, OFF_THE_LAMP = 1, 2


def accused_share(profile, move, turn, seat=UNDER_THE_LAMP, after_ms=0, history=()):
    accusations = 0
    for seed in range(TRIALS):
        bot = Bot(profile, Random(seed))
        bot.overhear(history, 0)
        seating = Seating(Table.stacked(*HANDS, turn=turn, charged=[seat]), {0: bot})
        seating.run(after_ms).do(seat, move)
        accusations += cmd.Accuse(seat) in seating.run(WINDOW_MS).moves
    return accusations / TRIALS


@pytest.mark.parametrize("seat", [UNDER_THE_LAMP, OFF_THE_LAMP])
def test_with_the_lamp_on_it_tells_a_sneak_from_a_fake(seat):
    assert accused_share(FLAWLESS, SNEAK, LAMP_ON, seat) == 1
    assert accused_share(FLAWLESS, cmd.Fake(), LAMP_ON, seat) == 0


def test_it_looks_on_after_seeing_empty_hands():
    seating = Seating.one(Table.stacked(*HANDS, turn=LAMP_ON, charged=[1, 2]), 0)
    seating.do(UNDER_THE_LAMP, cmd.Fake())
    seating.do(OFF_THE_LAMP, SNEAK)
    assert seating.run(WINDOW_MS).made(cmd.Accuse) == [cmd.Accuse(OFF_THE_LAMP)]


def test_it_aims_in_the_dark_and_sometimes_catches_the_tell():
    assert 0.1 < accused_share(FLAWLESS, SNEAK, GUARDS_TURN, OFF_THE_LAMP, after_ms=600) < 0.7


def test_it_remembers_who_fakes_and_who_sneaks():
    def after(vanished):
        history = [ev.WindowClosed(0, UNDER_THE_LAMP, vanished)] * 4
        return accused_share(PROFILES[Level.HARD], cmd.Fake(), GUARDS_TURN, history=history)

    assert after(None) < 0.1
    assert after(FACE_DOWN) > 0.6


@pytest.mark.parametrize("seat", [UNDER_THE_LAMP, OFF_THE_LAMP])
@pytest.mark.parametrize("turn", [GUARDS_TURN, LAMP_ON])
def test_easy_lets_most_first_sneaks_go_however_badly_timed(turn, seat):
    assert 0 < accused_share(PROFILES[Level.EASY], SNEAK, turn, seat) < 0.4


def test_harder_guards_catch_more():
    easy, normal, hard = (accused_share(PROFILES[level], SNEAK, LAMP_ON) for level in Level)
    assert easy < normal < hard < 1
