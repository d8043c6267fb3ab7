"""The sentence after a round."""

from random import Random

import pytest
from msgspec.structs import replace

from moth_tui.bots.arena.strategies import STRATEGIES
from moth_tui.bots.arena.table import play_game
from moth_tui.game import commands as cmd
from moth_tui.game.phases import Tally, Turn
from moth_tui.game.story import Lapses, tell
from moth_tui.words.advice import advice
from tests.game.harness import OPTIONS, WINDOW_MS, Table, card

NAMES = ["Ann", "Bo", "Cleo"]


def told(table, seat):
    table.do(None, cmd.CallTime())
    return advice(tell(table.game.events).rounds[0], seat, NAMES)


def cheats(**deal):
    return Table.stacked("4spider 1 1", "1 2 3moth", "1 2 2moth", charged=[1, 2], **deal)


@pytest.mark.parametrize(
    ("seat", "name", "aims", "words"),
    [
        (1, "2", False, "with Ann's lamp on you"),
        (2, "2moth", True, "save moths for the dark"),
        (2, "2", True, "too quick for your card"),
        (2, "2moth", False, "Ann caught you on a guess"),
    ],
)
def test_a_cheater_is_told_why_they_were_caught(seat, name, aims, words):
    table = cheats()
    table.sneak(seat, name)
    if aims:
        table.aim(seat)
    table.wait(OPTIONS.swing_ms)
    table.accuse(seat)
    assert words in told(table, seat)


@pytest.mark.parametrize(
    ("seat", "in_dark", "words"),
    [(1, False, "showed Bo's card"), (2, False, "Cleo got a card past"), (1, True, "in the dark")],
)
def test_a_guard_is_told_how_a_card_got_away(seat, in_dark, words):
    table = cheats()
    if in_dark:
        table.play(0, "4spider")
    table.sneak(seat, "2")
    table.wait(WINDOW_MS)
    assert words in told(table, 0)


def test_mistakes_of_one_kind_add_up_and_the_costliest_is_named():
    table = cheats()
    table.sneak(1, "2")
    table.wait(WINDOW_MS)
    for _ in range(3):
        table.accuse(2)
    assert "Each false alarm" in told(table, 0)


def test_a_clean_round_gets_no_blame():
    assert told(cheats(), 0) == "No clear mistake cost you this round."
    table = Table.stacked("4", "1", "1")
    table.play(0, "4")
    assert "empty hand" in advice(tell(table.game.events).rounds[0], 0, NAMES)


def test_the_story_counts_lost_slaps_and_charges_that_could_have_been_spent():
    table = Table.stacked("4mosquito 2 1 1", "3 3 1 5", "3 3 4", draws="5 5", turn=0)
    table.play(0, "4mosquito")
    table.react(1, 200)
    table.react(2, 300)
    table.give(0, "1", 2)
    table.give(1, "1", 2)
    table.play(1, "3")
    table.play(2, "4")
    table.draw(0)
    table.play(1, "5")
    table.fake(2)
    table.play(2, "1")
    assert isinstance(table.phase, Turn)
    table.do(None, cmd.CallTime())
    lapses = tell(table.game.events).rounds[0].lapses
    assert lapses == [Lapses(), Lapses(wasted_charges=1), Lapses(lost_slaps=1)]


@pytest.mark.parametrize("seed", range(4))
def test_it_does_not_depend_on_the_secrets_of_others(seed):
    def with_other_secrets(rustle):
        if rustle.seat == 0:
            return rustle
        rustle = replace(rustle, card=rustle.card and card("5ant"), risk=None, late_ms=None)
        return rustle if rustle.guard == 0 else replace(rustle, sight=None)

    profiles = [STRATEGIES[name] for name in ("newcomer", "hard", "hard")]
    for story in tell(play_game(profiles, OPTIONS, Random(seed))).rounds:
        twin = replace(
            story,
            rustles=list(map(with_other_secrets, story.rustles)),
            tallies=(story.tallies[0], *[Tally(0, 0, 9, 90)] * 2),
        )
        assert advice(story, 0, NAMES) == advice(twin, 0, NAMES)
