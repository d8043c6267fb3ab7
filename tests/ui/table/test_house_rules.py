"""What the table shows of house rules, advice and a held game."""

import pytest

from moth_tui.game.house_rules import HOUSE_RULES, with_rules
from moth_tui.game.options import Options
from moth_tui.words.advice import advice
from tests.support.deals import cards
from tests.ui.pages.scenes import round_scores
from tests.ui.rig import LAYOUTS
from tests.ui.table import scenes


def words_of(player):
    return " ".join(player.text.replace("│", " ").split())


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_rule_is_named_at_the_deal_and_explained_in_the_help(rig, layout):
    size, terminal = LAYOUTS[layout]
    options = with_rules(Options(), ["blitz"])
    ann, *_ = rig.seat("1", "1", "1", turn=1, options=options, size=size, terminal=terminal)
    assert "Blitz" in ann.text and "third" in ann.text
    ann.press("?")
    assert HOUSE_RULES["blitz"].sentence[:30] in words_of(ann)


def test_under_find_the_match_a_wrong_card_is_refused_and_the_right_one_is_thrown(rig):
    bo = scenes.find_the_match(rig)
    assert "Pick a 2" in bo.text
    rig.wait(0.3)
    bo.press(" ")
    assert not bo.view.reacted
    assert "Pick a 2 to throw" in bo.text
    bo.press("left", " ")
    assert bo.view.reacted


def test_under_find_the_match_a_tap_on_the_card_throws_it(rig):
    size, terminal = LAYOUTS["sideways"]
    bo = scenes.find_the_match(rig, size=size, terminal=terminal)
    rig.wait(0.3)
    bo.click_at(*bo.controls()["HandPane", "card:1"][0])
    rig.wait(3)
    assert bo.view.hand == cards("1 3M 5")


def test_a_spiders_receiver_stays_chosen_through_a_sneak(rig):
    ann, bo, _ = rig.seat("1 2s 4 5a", "1 2 3", "1 2", guard=2)
    ann.press("enter", "1", "down", "enter")
    assert len(bo.view.hand) == 4


@pytest.mark.parametrize("hints", [True, False])
def test_the_rounds_scores_give_advice_unless_hints_are_off(rig, hints):
    ann = round_scores(rig, hints=hints)
    sentence = advice(ann.session.table.story().rounds[-1], 0, ann.page.names)
    assert (sentence in words_of(ann)) == hints


def test_a_game_with_one_person_waits_while_they_read_the_help(rig):
    ann = rig.visit()
    ann.session.solo(3)
    ann.press("?")
    step = ann.view.step
    rig.wait(60)
    assert ann.view.step == step
    ann.press("escape")
    assert "Paused" not in ann.text
    rig.wait(20)
    assert ann.view.step > step


def test_a_game_with_others_plays_on_and_says_so_over_the_help(rig):
    ann, *_ = rig.seat("1 2", "1 2", "1 2")
    ann.press("?")
    assert "The table is waiting for you" in ann.text
