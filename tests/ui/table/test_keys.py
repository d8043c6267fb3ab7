"""Keys at the table, and what the screen says about them."""

import pytest
from textual import events

from tests.support.deals import cards

HANDS = ("1 2 4a 4M 5", "1 2 3 3M 5", "1 2 4 5 5")


def test_only_the_player_to_move_is_told_so(rig):
    ann, bo, cleo = rig.seat(*HANDS, guard=2)
    assert "Your turn" in ann.text
    assert "15 s" in ann.text
    assert "Your turn" not in bo.text + cleo.text
    assert "ann to play" in bo.text
    assert "Enter play" in ann.hints
    assert "Enter" not in bo.hints


def test_the_cursor_starts_on_a_card_that_fits(rig):
    ann, *_ = rig.seat(*HANDS, guard=2)
    ann.press("enter")
    assert ann.view.top == cards("4a")[0]


def test_a_card_chosen_in_advance_stays_chosen(rig):
    ann, _, cleo = rig.seat(HANDS[0], HANDS[1], "3 3", guard=1, turn=2)
    ann.press("left", "left")
    cleo.press("enter")
    ann.press("enter")
    assert ann.view.top == cards("2")[0]


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        (("right", "enter"), "Only the Guard may play a moth"),
        (("left", "left", "enter"), "That does not fit: play a 2 or a 4"),
        (("c",), "Only the Guard may do that"),
    ],
)
def test_a_refused_key_says_why_and_changes_nothing(rig, keys, why):
    ann, *_ = rig.seat(*HANDS, guard=2)
    before = ann.view
    ann.press(*keys)
    assert why in ann.hints
    assert ann.view == before


def test_a_refusal_gives_way_to_the_hints_when_the_turn_comes(rig):
    ann, bo, _ = rig.seat(*HANDS, guard=2)
    bo.press("enter")
    assert "someone else's move" in bo.hints
    ann.press("left", "enter")
    assert "Enter play" in bo.hints


def test_enter_draws_when_nothing_fits(rig):
    ann, *_ = rig.seat("1 3 5", *HANDS[1:], guard=2)
    assert "Enter draw" in ann.hints
    ann.press("enter")
    assert len(ann.view.hand) == 4


def test_a_spiders_gift_goes_to_the_leader_unless_another_is_chosen(rig):
    ann, bo, _ = rig.seat("1 2s 5a", "1 2 3", "1 2", guard=2)
    ann.press("enter")
    assert "Give cleo a card" in ann.text
    ann.press("1", "enter")
    assert cards("5a")[0] in bo.view.hand


def test_a_spiders_gift_can_be_declined(rig):
    ann, *_ = rig.seat("1 2s 5a", "1 2 3", "1 2", guard=2)
    ann.press("enter", "tab")
    assert "Give nothing" in ann.text
    ann.press("enter")
    assert ann.view.hand == cards("1 5a")
    assert "bo to play" in ann.text


@pytest.mark.parametrize("key", ["down", "s", "S", "ы", "σ"])
def test_a_sneak_sheds_the_costliest_card_by_default(rig, key):
    _, bo, _ = rig.seat(*HANDS, guard=0)
    bo.press(key)
    assert "sneaking" in bo.text
    rig.wait(3.1)
    assert bo.view.hand == cards("1 2 3 5")


def test_enter_after_a_sneak_plays_another_card(rig):
    ann, *_ = rig.seat(*HANDS, guard=2)
    ann.press("down", "enter")
    assert ann.view.top == cards("2")[0]
    assert ann.view.sneaking == cards("4a")[0]


@pytest.mark.parametrize("aim", ["up", "2", "é"])
def test_the_guard_sees_a_card_under_the_lamp_and_catches_it(rig, aim):
    ann, bo, cleo = rig.seat(*HANDS, guard=0, turn=1)
    cleo.press("down")
    assert "cleo is rustling" in ann.text
    ann.press(aim)
    rig.wait(0.7)
    assert "cleo is sneaking a card" in ann.text
    assert "slips" not in bo.text
    ann.press("down")
    assert all("CAUGHT!" in player.text for player in (ann, bo, cleo))


def test_a_held_key_is_one_false_alarm(rig):
    ann, *_ = rig.seat(*HANDS, guard=0, turn=1)
    for _ in range(60):
        ann.press("down")
        rig.wait(0.03)
    assert len(ann.view.hand) == 6


@pytest.mark.parametrize(("played", "word"), [("2q", "SLAP!"), ("2c", "RACE!")])
def test_a_cue_is_shown_only_to_those_who_can_react_and_only_while_they_can(rig, played, word):
    ann, bo, cleo, dev = rig.seat(f"1 {played}", "2 5", "2 5", "1 5", guard=3)
    ann.press("enter")
    assert word not in ann.text
    assert word in bo.text
    assert (word in dev.text) == (word == "SLAP!")
    rig.wait(0.25)
    bo.press(" ")
    assert word not in bo.text
    assert word in cleo.text
    rig.wait(3)
    assert word not in cleo.text
    assert "bo 250 ms" in ann.text


def test_space_with_nothing_to_throw_says_so(rig):
    ann, bo, _ = rig.seat("1 2c", "1 5", "2 5", guard=2)
    ann.press("enter")
    bo.press(" ")
    assert "You have no 2 to throw" in bo.hints


def test_a_cue_closes_the_help(rig):
    ann, bo, _ = rig.seat("1 2q", "2 5", "2 5", guard=2)
    bo.press("?")
    ann.press("enter")
    assert "SLAP!" in bo.text


def type_slowly(rig, player, words):
    for character in words:
        player.press(character)
        rig.wait(0.08)


def test_a_slap_takes_the_keyboard_from_a_typist_and_gives_the_draft_back(rig):
    ann, bo, cleo = rig.seat("1 2q", "2 5", "2 5", guard=2)
    bo.press("t")
    type_slowly(rig, bo, "I am so ")
    ann.press("enter")
    rig.wait(0)
    type_slowly(rig, bo, "a ")
    assert "SLAP!" in bo.text
    bo.press("x")
    rig.wait(0.2)
    bo.press(" ")
    cleo.press(" ")
    assert "bo 360 ms" in ann.text
    assert "false start" not in ann.text
    assert "Say: I am so a x " in bo.hints


@pytest.mark.parametrize("opener", [(), ("t",), ("?",)])
def test_mashing_space_is_a_false_start_wherever_it_is_done(rig, opener):
    ann, bo, cleo = rig.seat("1 2q", "2 5", "2 5", guard=2)
    bo.press(*opener)
    type_slowly(rig, bo, "     ")
    ann.press("enter")
    rig.wait(0)
    type_slowly(rig, bo, "     ")
    cleo.press(" ")
    assert "bo slapped last" in ann.text


def test_cards_seats_and_hints_can_be_clicked(rig):
    ann, bo, _ = rig.seat("1 2a 4s", "2 5", "2 5", guard=1, turn=0)
    bo.click("ann")
    assert bo.view.aim == 0
    ann.click("SPIDER")
    ann.click("SPIDER")
    assert ann.view.top == cards("4s")[0]
    ann.click("give")
    assert len(ann.view.hand) == 1


def test_leaving_a_game_asks_first(rig):
    ann, bo, _ = rig.seat(*HANDS)
    ann.press("q", "n")
    assert ann.session.table is not None
    ann.press("Q", "Y")
    assert "Quick play" in ann.text
    assert "ann left" in bo.text


def test_the_bell_rings_for_a_deal_and_a_turn_unless_turned_off(rig):
    ann, bo, cleo = rig.seat("2 5", "1 3 5", "2 4 5")
    before = [player.bells for player in (ann, bo, cleo)]
    assert all(before)
    cleo.press("m")
    cleo.choose("Bell")
    cleo.press("escape")
    ann.press("enter")
    bo.press("enter")
    assert "Your turn" in cleo.text
    assert [ann.bells, bo.bells - 1, cleo.bells] == before


def test_a_taunt_is_one_key_and_can_be_muted(rig):
    ann, bo, cleo = rig.seat(*HANDS)
    cleo.press("m")
    cleo.choose("Mute ann")
    cleo.press("escape")
    ann.press("6")
    assert "ann: Look! Behind you!" in bo.text
    assert "Behind" not in cleo.text


def test_a_paste_is_never_played_as_keys(rig):
    ann, *_ = rig.seat(*HANDS, guard=2)
    before = ann.view
    ann.post(events.Paste("s\rq"))
    assert ann.view == before


def test_a_refused_chat_line_keeps_its_draft(rig):
    ann, *_ = rig.seat(*HANDS)
    ann.press("55555", "t", "hello", "enter")
    assert "Not so fast" in ann.hints
    rig.wait(5)
    assert "Say: hello" in ann.hints


def test_a_paused_race_shows_no_cue(rig):
    ann, bo, _ = rig.seat("1 2q", "2 5", "2 5", guard=2)
    ann.press("enter")
    ann.session.table.table.pause()
    assert "Paused" in bo.text
    assert "SLAP!" not in bo.text
    assert "Space" not in bo.hints
