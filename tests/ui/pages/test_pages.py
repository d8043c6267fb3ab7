"""From the lobby to a rematch, and the pages around them."""

import re

from moth_tui.contract.room import Role
from moth_tui.contract.tutorial import Lesson
from tests.ui.pages.scenes import final_scores


def test_alone_one_key_deals_against_bots(rig):
    ann = rig.visit()
    ann.press("enter")
    assert "GUARD BUG" in ann.text


def test_quick_play_brings_two_people_to_one_table(rig):
    ann, bo = rig.visit("ann"), rig.visit("bo")
    ann.press("enter")
    assert "Dealing in 15 s" in ann.text
    bo.press("enter")
    rig.wait(15)
    assert "GUARD BUG" in bo.text
    assert bo.session.table.info.code == ann.session.table.info.code


def test_a_listed_table_can_be_watched_or_joined(rig):
    ann, bo, cleo = rig.visit("ann"), rig.visit("bo"), rig.visit("cleo")
    ann.choose("New table")
    ann.choose("Table: private")
    rig.wait(1)
    bo.press("right", "w")
    cleo.click("waiting")
    assert (bo.session.room.role, cleo.session.room.role) == (Role.WATCHER, Role.PLAYER)


def test_the_host_arranges_the_table(rig):
    ann, bo = rig.visit("ann"), rig.visit("bo")
    ann.session.join("lunch")
    bo.choose("Enter a code")
    bo.press("LUNCH", "enter")
    assert "ssh -t moth.example.org join lunch" in bo.text
    bo.press("enter")
    assert "Only the host, ann," in bo.hints
    for label in (
        "Add a bot",
        "Add a bot",
        "Remove a bot",
        "Last bot",
        "Oldest",
        "Length",
        "Timers",
    ):
        ann.choose(label)
    assert "normal bot" in bo.text
    ann.choose("Start")
    view = bo.view
    assert (len(view.seats), view.guard, view.rounds, view.options.turn_ms) == (3, 0, 1, 60_000)


def test_the_tutorial_is_offered_once_and_can_be_played_through_in_about_two_minutes(rig):
    ann = rig.visit(key="key")
    assert "First time here?" in ann.text
    ann.press("L")
    began = rig.clock.now()
    script = {
        4: ["enter", "enter"],
        5: ["SLAP!", " "],
        6: ["RACE!", " "],
        7: ["enter", "down"],
        8: ["is watching Dozy", "down"],
        9: ["up"],
        10: ["is rustling", "up", "a card slips!", "down"],
    }
    for lesson in Lesson:
        for step in (f"Lesson {lesson} of", *script.get(lesson, ["enter"]), "Well done"):
            if step in ("enter", " ", "up", "down"):
                ann.press(step)
                continue
            while step not in ann.text:
                rig.wait(0.1)
                assert rig.clock.now() - began < 150, ann.text
            rig.wait(4 if step.startswith("Lesson") else 0.4)
    rig.wait(5)
    assert "deals you in" in ann.text
    ann.press("enter")
    assert "round 1 of 3" in ann.text
    ann.session.room.leave()
    rig.wait(1)
    assert "Quick play" in ann.text
    assert "First time here?" not in ann.text


def test_a_game_ends_in_awards_and_one_key_deals_again(rig):
    ann = final_scores(rig)
    assert "Awards" in ann.text
    assert ann.session.account.settings.has_played
    ann.is_hasty = True
    ann.press("enter")
    assert "Final scores" in ann.text
    ann.press("r")
    assert "round 1 of 3" in ann.text


def test_a_guest_always_has_the_rejoin_code_in_sight(rig):
    ann = rig.visit(size=(60, 20))
    ann.session.solo(3)
    code = re.search(r"rejoin (\S+)", ann.text.splitlines()[0])[1]
    hand = ann.view.hand
    ann.session.disconnect()
    again = rig.visit()
    again.choose("Enter a code")
    again.press(code.upper(), "enter")
    assert again.view.hand == hand


def test_the_lobby_counts_those_whose_names_do_not_fit(rig):
    for number in range(30):
        rig.connect(f"player-{number:02}")
    text = rig.visit().text
    assert (
        len(re.findall(r"player-\d\d|ann,", text)) + int(re.search(r"and (\d+) more", text)[1])
        == 31
    )
