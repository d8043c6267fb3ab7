import asyncio
import re
from itertools import pairwise

import pytest

from moth_tui.game.house_rules import HOUSE_RULES
from moth_tui.game.phases import Scoring
from moth_tui.words.party import FINAL_RULE
from moth_tui.words.results import result_lines
from tests.ui.pages.scenes import COLLEAGUES, gather, party_results, party_standings, play_until
from tests.ui.pages.support import clipboard, words_of


def test_the_sixth_person_makes_it_a_party_whose_length_the_host_sets(rig):
    ann, _ = gather(rig, 5)
    assert "Start the game" in ann.text
    sixth = rig.visit("sixth")
    sixth.session.join("lunch")
    sixth.press("t", "hello all", "enter")
    assert "sixth: hello all" in ann.text
    ann.choose("Length: 20 min")
    assert re.search(r"Party \(6\).* 30 minutes", sixth.text)
    assert "Waiting for ann to start" in sixth.text
    ann.choose("Start the party")
    rig.wait(1)
    assert "GUARD BUG" in sixth.text
    assert sixth.session.room.party.minutes_left == 30


def test_the_waiting_room_names_all_forty(rig):
    ann, _ = gather(rig, 40)
    assert {name for name in COLLEAGUES[:39] if name not in ann.text} == set()


def test_enter_and_space_alone_get_through_a_party_and_into_the_next_waiting_room(rig):
    ann, others = gather(rig, 6)
    for _ in range(4):
        ann.choose("Length")
    assert "5 minutes" in ann.text
    ann.choose("Start the party")

    def ann_is_done():
        if "Party results" in (text := ann.text):
            return True
        ann.press(" " if "SLAP!" in text or "RACE!" in text else "enter")
        return False

    play_until(rig, others, ann_is_done)
    assert len(ann.session.room.result.standings) == 6
    rig.wait(2)
    ann.press("enter")
    assert "Invite" in ann.text


def test_an_enter_that_was_meant_for_the_last_heat_does_not_skip_the_podium(rig):
    ann = party_results(rig, count=6)
    ann.is_hasty = True
    ann.press("enter")
    assert "Party results" in ann.text


@pytest.mark.parametrize("steps", [0, 1])
def test_between_heats_one_sees_the_standings_and_can_watch_a_chosen_table(rig, steps):
    ann = party_standings(rig, heat=1)
    info = ann.session.room.party
    for standing in info.standings:
        assert re.search(rf"{standing.place} {standing.name} +{standing.points} ", ann.text)
    assert "ann: that was quick" in ann.text
    chosen = [table for table in info.tables if table.playing][steps]
    rig.wait(1)
    ann.press(*["right"] * steps, "enter")
    assert ann.session.table.info.heat.table == chosen.number
    assert "GUARD BUG" in ann.text
    ann.press("q")
    assert "Standings" in ann.text


def test_leaving_a_party_is_asked_first(rig):
    ann = party_standings(rig, heat=1)
    ann.press("q")
    assert "Leave the party?" in ann.hints
    ann.press("y")
    assert "Quick play" in ann.text


def test_a_spectator_joins_in_with_enter(rig):
    party_standings(rig, heat=1)
    sam = rig.visit("sam")
    sam.session.watch("lunch")
    if sam.session.table is not None:
        sam.press("q")
    assert "You are watching" in sam.text
    sam.press("enter")
    assert "You are in the next" in sam.text
    assert "rejoin" in sam.text.splitlines()[0]


def test_the_results_scroll_through_everyone_and_can_be_copied(rig):
    ann = party_results(rig, count=20, size=(40, 24))
    result, seen = ann.session.room.result, ""
    for _ in range(5):
        seen += ann.text
        ann.press("pagedown")
    for placing in result.standings:
        assert re.search(rf"{placing.place} {placing.name} +{placing.points}\n", seen)
    ann.click("copy")
    assert clipboard(ann).split("\n") == result_lines(result)


def test_a_line_of_chat_redraws_one_waiting_screen_for_each_turn_of_the_loop(rig):
    players = [rig.visit(name) for name in COLLEAGUES[:8]]
    for player in players:
        player.session.join("lunch")
    rig.settle()

    async def frames_in_each_turn():
        totals = []
        players[0].session.room.say("hello")
        for _ in range(3 * len(players)):
            totals.append(sum(len(player.written) for player in players))
            await asyncio.sleep(0)
        return [after - before for before, after in pairwise(totals)]

    frames = rig.run(frames_in_each_turn())
    assert (max(frames), sum(frames)) == (1, len(players))


def test_enter_is_no_mistake_while_watching_another_heats_scores(rig):
    ann = party_standings(rig, heat=1)
    rig.wait(1)
    ann.press("enter")
    players = [rig.hub.roster.named(label.name) for label in ann.session.table.info.seats]
    play_until(rig, players, lambda: isinstance(ann.view.phase, Scoring))
    rig.wait(2)
    assert "Round 1 scores" in ann.text
    hints = ann.hints
    ann.press("enter")
    assert ann.hints == hints
    assert "seat" not in hints


def test_the_standings_give_the_rule_for_a_tie_and_a_mixed_partys_house_rule(rig):
    ann = party_standings(rig, heat=1, mixed=True)
    (name,) = ann.session.room.party.rules
    assert HOUSE_RULES[name].sentence in words_of(ann)
    assert FINAL_RULE() in words_of(ann)
