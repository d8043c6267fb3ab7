import pytest
from msgspec.structs import replace

from moth_tui.bots.levels import Level
from moth_tui.game.awards import Award, AwardKind
from moth_tui.words.results import result_lines
from tests.support.deals import deal
from tests.ui.pages.scenes import SCENES, final_scores, play_until
from tests.ui.pages.support import clipboard


def against_bots(rig, level, own_hand, bots_hand, **look):
    ann = rig.visit("ann", "key", **look)
    ann.session.join("lunch")
    for seat in (1, 2):
        ann.session.room.add_bot()
        ann.session.room.set_level(seat, level)
    turn = 0 if len(own_hand) < len(bots_hand) else 1
    table = rig.hub.rooms.open["lunch"]
    deal(table, own_hand, bots_hand, bots_hand, top="3", guard=2, turn=turn, rounds=1)
    play_until(rig, [ann.session], lambda: "Final scores" in ann.text)
    return ann


def finished(rig, *hands, **look):
    players = rig.seat(*hands, **look)
    play_until(rig, [p.session for p in players], lambda: "Final scores" in players[0].text)
    return players[0]


@pytest.mark.parametrize("size", [(40, 24), (60, 20), (80, 24), (120, 36), (200, 55)])
def test_the_fewer_the_points_the_higher_the_step(rig, size):
    ann = finished(rig, "2", "1 5M", "1 1", size=size)
    (x1, y1), (x2, y2), (x3, y3) = map(ann.find, (" 0 pt", " 2 pt", "11 pt"))
    assert x2 < x1 < x3
    assert y1 <= y2 <= y3
    assert ann.find("cleo")[1] < ann.find(" bo")[1]


def test_on_a_low_podium_the_winner_still_stands_highest(rig):
    ann = SCENES["leaderboard"](rig)
    assert ann.find("1st")[1] < ann.find("2nd")[1]


def test_those_who_tie_share_a_step(rig):
    ann = finished(rig, "2", "1 1", "1 1")
    assert ann.text.count("2nd") == 2
    assert ann.find("cleo")[1] == ann.find(" bo ")[1]


def test_the_results_are_copied(rig):
    ann = final_scores(rig)
    ann.press("c")
    assert clipboard(ann).split("\n") == result_lines(ann.session.room.result)
    assert "Copied" in ann.text


@pytest.mark.parametrize("size", [(40, 24), (80, 24)])
def test_a_win_offers_the_next_level_which_is_then_remembered(rig, size):
    ann = against_bots(rig, Level.NORMAL, "2", "1 1 1", size=size)
    ann.click("hard bots")
    assert [label.level for label in ann.session.table.info.seats] == [None, Level.HARD, Level.HARD]
    assert "GUARD BUG" in ann.text
    assert ann.session.account.settings.bot_level is Level.HARD


@pytest.mark.parametrize("game", [(Level.HARD, "2", "1 1 1"), (Level.EASY, "1 1 1", "2")])
def test_no_level_is_offered_after_a_loss_or_past_the_hardest(rig, game):
    assert " bots" not in against_bots(rig, *game).text


def test_after_a_game_against_a_rival_enter_leads_on_to_the_rivals(rig):
    ann = SCENES["rivals"](rig)
    ann.press("enter")
    play_until(rig, [ann.session], lambda: ann.session.room.is_reading)
    assert "▶ Go on" in ann.text
    assert "ematch" not in ann.text
    ann.press("enter")
    assert "Rival 1 of" in ann.text


def test_the_replay_comes_back_to_a_rematch_that_is_still_open(rig):
    ann, bo, cleo = players = [rig.visit(name, name) for name in ("ann", "bo", "cleo")]
    for player in players:
        player.session.join("lunch")
    ann.choose("Length")
    ann.choose("Start")
    play_until(rig, [p.session for p in players], lambda: ann.session.room.is_reading)
    bo.press("r")
    ann.click("Replay")
    assert "replay · round 1" in ann.text
    ann.press("escape")
    assert "Ready: bo" in ann.text
    for player in (ann, cleo):
        player.press("enter")
    assert "GUARD BUG" in ann.text


def test_a_reader_is_told_what_the_room_does_and_anyone_can_go_there_and_back(rig):
    ann = finished(rig, "2", "1 1", "1 1")
    bo = rig.players[1]
    bo.click("Waiting room")
    assert "The room is filling: bo" in ann.text
    bo.choose("Last game")
    assert "Final scores" in bo.text


def test_a_phone_marks_a_guest_and_names_all_who_share_an_award(rig):
    ann = finished(rig, "2", "1 1", "1 1", size=(40, 24))
    room, holders = rig.hub.rooms.open["lunch"], ("Maximilianne", "Bartholomew", "Wilhelmina")
    first, *rest = room.result.standings
    room.result = replace(
        room.result,
        standings=(replace(first, name="Christabella", guest=True), *rest),
        awards=(Award(AwardKind.SHARPEST_GUARD, holders, 2),),
    )
    room.changed()
    assert [words for words in (*holders, "(guest)") if words not in ann.text] == []
