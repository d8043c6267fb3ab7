"""However quick a program is, its moves take the time that a Hard bot's do."""

from random import Random
from statistics import mean

import pytest

from moth_tui.bots.bot import Bot
from moth_tui.bots.levels import Level
from moth_tui.bots.profiles import PROFILES
from moth_tui.game import commands as cmd
from moth_tui.game.phases import Scoring
from tests.game.harness import Table
from tests.protocol.seat import ProgramSeat, named

HARD = PROFILES[Level.HARD]
SEEDS = range(200)


def new_table(turn=1):
    hands = "2 4 5", "2 4mosquito 4cockroach", "1 2 4"
    return Table.stacked(*hands, turn=turn, charged=(1, 2))


def race(seed=0, name="4mosquito"):
    seat = ProgramSeat(new_table(), 2, seed)
    seat.table.wait(5000)
    seat.table.play(1, name)
    return seat


def rustle(seed=0, turn=1):
    seat = ProgramSeat(new_table(turn), 0, seed)
    seat.table.wait(5000)
    seat.table.do(2, cmd.Fake())
    return seat


def hard_bots_ms(view, now, seed):
    bot = Bot(HARD, Random(seed))
    bot.observe(view, [], now)
    return bot._card_play.due - now


@pytest.mark.parametrize("name", ["4mosquito", "4cockroach"])
def test_a_slap_or_a_throw_is_a_hard_bots(name):
    table = race(0, name).table
    bots = [hard_bots_ms(table.view(2), table.now, seed) for seed in SEEDS]
    programs = [race(seed, name).choose("slap") for seed in SEEDS]
    assert mean(programs) == pytest.approx(mean(bots), rel=0.1)
    assert min(programs) == pytest.approx(min(bots), rel=0.1)


@pytest.mark.parametrize(
    ("seat_for", "name", "typical_ms"),
    [
        (lambda seed: ProgramSeat(new_table(), 1, seed), "play", HARD.turn_ms),
        (lambda seed: ProgramSeat(new_table(), 1, seed, turn_ms=900), "play", 900),
        (lambda seed: ProgramSeat(new_table(), 2, seed), "sneak", HARD.notice_ms),
        (rustle, "aim", HARD.notice_ms),
        (rustle, "accuse", HARD.notice_ms),
        (lambda seed: rustle(seed, turn=0), "aim", HARD.notice_ms * HARD.distraction),
    ],
)
def test_other_moves_take_a_hard_bots_time(seat_for, name, typical_ms):
    times = [seat_for(seed).choose(name) for seed in SEEDS]
    assert mean(times) == pytest.approx(typical_ms, rel=0.03)
    assert min(times) >= 0.7 * typical_ms


def answered_after(seat, name, took_ms, lag_ms=0):
    """From the view to the move."""
    move, asked_at = named(seat.view(), name)[0], seat.table.now
    seat.table.wait(took_ms)
    seat.send(move, lag_ms)
    return seat.player.act_at - asked_at


def test_thinking_is_free_until_it_takes_longer_than_the_hands():
    assert answered_after(rustle(), "aim", 250) == answered_after(rustle(), "aim", 0)
    assert answered_after(rustle(), "aim", 900) == 900


def test_the_round_trip_that_the_rules_give_back_to_a_guard_is_first_spent():
    prompt = answered_after(rustle(), "aim", 0)
    assert answered_after(rustle(), "aim", 0, lag_ms=300) == prompt + 300
    assert answered_after(rustle(), "aim", 0, lag_ms=5000) == prompt + 400


def test_holding_a_view_back_buys_no_head_start_on_what_follows():
    seat = ProgramSeat(new_table(), 0)
    assert seat.view()
    seat.table.do(1, cmd.Fake())
    seat.table.wait(1500)
    seat.table.do(2, cmd.Fake())
    seat.send({"move": "wait"})
    assert seat.choose("aim") >= 0.7 * HARD.notice_ms


def test_a_move_that_no_view_asked_for_takes_its_full_time():
    seat = rustle()
    assert seat.view()
    seat.send({"move": "wait"})
    seat.table.wait(1000)
    seat.send({"move": "accuse", "seat": 2})
    assert seat.player.act_at - seat.table.now >= 0.7 * HARD.notice_ms


@pytest.mark.parametrize(("lag_ms", "reaction_ms"), [(0, 2000), (300, 1700)])
def test_a_slow_slap_counts_as_slow_less_its_link(lag_ms, reaction_ms):
    seat = race()
    answered_after(seat, "slap", 2000, lag_ms)
    assert seat.finish().reaction_ms == reaction_ms


def test_a_rounds_scores_are_shown_and_left_with_no_move():
    seat = ProgramSeat(Table.stacked("2 5", "4", "1 2", turn=1), 2)
    seat.table.play(1, "4")
    view = seat.view()
    assert (view["phase"], view["legal"], view["doing"]) == ("scores", [{"move": "wait"}], [])
    assert view["events"][-1]["points"] == [2, 0, 2]
    seat.finish()
    assert isinstance(seat.table.phase, Scoring)
    assert seat.table.phase.ready == (2,)
