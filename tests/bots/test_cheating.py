from random import Random

from msgspec.structs import replace

from moth_tui.bots.bot import Bot
from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game.cards import FACE_DOWN
from tests.bots.seating import FLAWLESS, Seating
from tests.game.harness import Table, card

TRIALS = 200
HANDS = ("2 2 4 5", "1 2 4 5", "1 2 4 5moth")
UNDER_THE_LAMP, OFF_THE_LAMP = 1, 2


def rustles(hands=HANDS, turn=0, history=(), seat=OFF_THE_LAMP, profile=FLAWLESS):
    moves = []
    for seed in range(TRIALS):
        table = Table.stacked(*hands, turn=turn, charged=[seat])
        bot = Bot(profile, Random(seed))
        bot.overhear(history, 0)
        moves += Seating(table, {seat: bot}).run(2_000).made(cmd.Sneak, cmd.Fake)
    return moves


def fakes(**situation):
    return rustles(**situation).count(cmd.Fake())


def test_it_waits_until_the_guard_has_cards_to_think_about():
    assert not rustles(turn=1)
    assert len(rustles(turn=0)) == TRIALS


def test_it_sits_still_under_the_lamp():
    assert not rustles(seat=UNDER_THE_LAMP)


def test_it_pounces_when_the_lamp_is_lured_away():
    table = Table.stacked(*HANDS, turn=2, charged=[1, 2])
    seating = Seating.one(table, UNDER_THE_LAMP).run(2_000)
    seating.do(OFF_THE_LAMP, cmd.Fake())
    assert not seating.run(1_000).moves
    seating.do(0, cmd.Aim(OFF_THE_LAMP))
    assert seating.run(1_000).made(cmd.Sneak, cmd.Fake)


def test_a_cautious_bot_spares_its_moth_a_guard_whom_it_knows_to_be_quick():
    def sneaked(lands_at):
        history = [ev.Rustled(0, 1, None, False, 1_600, 0, 0), ev.LampAimed(1, 1, lands_at, False)]
        return set(rustles(history=history, profile=replace(FLAWLESS, caution=1.0, bluff=-1.0)))

    assert sneaked(1_400) == {cmd.Sneak(card("5moth"))}
    assert sneaked(900) == {cmd.Sneak(card("1"))}


def test_it_fakes_to_mend_a_bad_name():
    assert fakes(history=[ev.WindowClosed(0, OFF_THE_LAMP, FACE_DOWN)] * 4) > fakes() + TRIALS // 5


def test_it_mixes_fakes_with_sneaks_of_its_costliest_card():
    moves = rustles(hands=("2 4", "1 5", "1 2 5ant"))
    assert set(moves) == {cmd.Fake(), cmd.Sneak(card("5ant"))}


def test_it_risks_more_for_a_moth():
    assert fakes() < fakes(hands=("2 4", "1 5", "1 2 4 5")) - TRIALS // 5


def test_it_baits_a_jumpy_guard():
    false_alarms = [ev.Accused(0, 0, 2, ev.Verdict.FALSE_ALARM)] * 4
    assert fakes(history=false_alarms) > fakes() + TRIALS // 5


def test_it_robs_a_guard_who_never_accuses():
    ignored = [ev.Rustled(0, 1, None, True, 0, 0, 0), ev.WindowClosed(0, 1, None)] * 4
    hands = ("2 4", "1 5", "1 2 4 5")
    assert fakes(hands=hands, history=ignored) < fakes(hands=hands) - TRIALS // 10


def test_it_leaves_its_last_card_alone():
    assert not rustles(hands=("2 4", "1 5", "5moth"))
