from random import Random

import pytest

from moth_tui.bots.bot import Bot
from moth_tui.bots.levels import Level
from moth_tui.bots.profiles import PROFILES
from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game.cards import FACE_DOWN
from tests.bots.seating import FLAWLESS, Seating
from tests.game.harness import OPTIONS, WINDOW_MS, Table, card

TRIALS = 300
HANDS = ("2 2 4 5", "1 4ant 5moth", "1 3ant 5moth")
NUMBER, ANT, SNEAK = (cmd.Sneak(card(name)) for name in ("1", "3ant", "5moth"))
GUARDS_TURN, ANOTHERS_TURN = 0, 2
UNDER_THE_LAMP, OFF_THE_LAMP = 1, 2


def accused_share(profile, move, turn, seat=UNDER_THE_LAMP, history=(), options=OPTIONS):
    accusations = 0
    for seed in range(TRIALS):
        bot = Bot(profile, Random(seed))
        bot.overhear(history, 0)
        seating = Seating(
            Table.stacked(*HANDS, turn=turn, charged=[seat], options=options), {0: bot}
        )
        seating.do(seat, move)
        accusations += cmd.Accuse(seat) in seating.run(WINDOW_MS + 2 * options.allowance_ms).moves
    return accusations / TRIALS


@pytest.mark.parametrize("seat", [UNDER_THE_LAMP, OFF_THE_LAMP])
def test_it_tells_a_moth_from_a_fake(seat):
    assert accused_share(FLAWLESS, SNEAK, ANOTHERS_TURN, seat) == 1
    assert accused_share(FLAWLESS, cmd.Fake(), ANOTHERS_TURN, seat) == 0


def test_it_looks_on_after_seeing_empty_hands():
    seating = Seating.one(Table.stacked(*HANDS, turn=ANOTHERS_TURN, charged=[1, 2]), 0)
    seating.do(UNDER_THE_LAMP, cmd.Fake())
    seating.do(OFF_THE_LAMP, SNEAK)
    assert seating.run(WINDOW_MS).made(cmd.Accuse) == [cmd.Accuse(OFF_THE_LAMP)]


def test_a_number_mostly_outruns_its_lamp():
    assert 0 < accused_share(FLAWLESS, NUMBER, ANOTHERS_TURN, OFF_THE_LAMP) < 0.4


def test_it_is_slower_in_its_own_turn():
    busy, idle = (
        accused_share(FLAWLESS, ANT, t, OFF_THE_LAMP) for t in (GUARDS_TURN, ANOTHERS_TURN)
    )
    assert 0 < busy < idle - 0.3


def test_it_takes_no_advantage_of_relaxed_timers():
    easy = PROFILES[Level.EASY]
    usual, relaxed = (
        accused_share(easy, SNEAK, ANOTHERS_TURN, OFF_THE_LAMP, options=options)
        for options in (OPTIONS, OPTIONS.relaxed())
    )
    assert relaxed == pytest.approx(usual, abs=0.06)


def test_it_remembers_who_fakes_and_who_sneaks():
    def after(vanished):
        history = [ev.WindowClosed(0, OFF_THE_LAMP, vanished)] * 4
        return accused_share(
            PROFILES[Level.HARD], cmd.Fake(), ANOTHERS_TURN, OFF_THE_LAMP, history=history
        )

    assert after(None) < 0.1
    assert after(FACE_DOWN) > 0.6


@pytest.mark.parametrize("seat", [UNDER_THE_LAMP, OFF_THE_LAMP])
@pytest.mark.parametrize("turn", [GUARDS_TURN, ANOTHERS_TURN])
def test_easy_lets_most_first_sneaks_go_however_badly_timed(turn, seat):
    assert 0 < accused_share(PROFILES[Level.EASY], SNEAK, turn, seat) < 0.4


def test_harder_guards_catch_more():
    easy, normal, hard = (accused_share(PROFILES[level], SNEAK, ANOTHERS_TURN) for level in Level)
    assert easy < normal < hard < 1
