import pytest

from moth_tui.game import legal
from moth_tui.game.commands import Accuse, Aim, Fake, Sneak
from moth_tui.game.views import Sight
from moth_tui.words.lessons import LESSONS
from tests.server.hub.club import Club, answer, notices, refused

SLAP, THROW, CATCH = 5, 6, 9


def press_enter(club, ann):
    while answer(ann) and not ann.table.info.coaching.passed:
        pass


def react(club, ann):
    club.wait_until(lambda: legal.must_react(ann.table.view))
    ann.table.cue_written()
    club.clock.advance(0.8)
    assert ann.table.slap(club.clock.now()) is None


def sneak(club, ann):
    assert ann.table.move(Sneak(ann.table.view.hand[-1])) is None


def fake(club, ann):
    assert ann.table.move(Fake()) is None


def swing_the_lamp(club, ann):
    assert ann.table.move(Aim(2)) is None
    club.wait_until(lambda: ann.table.view.seats[2].rustle)
    assert ann.table.view.seats[2].rustle.sight is Sight.CARD


def catch(club, ann):
    swing_the_lamp(club, ann)
    assert ann.table.move(Accuse(2)) is None


SOLUTIONS = (*[press_enter] * 4, react, react, sneak, fake, catch)


def solve(club, ann):
    number = ann.table.info.coaching.lesson
    SOLUTIONS[number - 1](club, ann)
    club.wait_until(lambda: ann.table.info.coaching.prompt != LESSONS[number - 1].prompt)
    coaching = ann.table.info.coaching
    assert (coaching.prompt, coaching.passed) == (LESSONS[number - 1].praise, True)
    club.wait_until(lambda: ann.table is None or ann.table.info.coaching.lesson > number)


def reach_lesson(club, number):
    ann = club.player("ann")
    ann.tutorial()
    for _ in range(number - 1):
        solve(club, ann)
    return ann


@pytest.mark.parametrize("speed", [1, 20])
def test_doing_as_told_passes_every_lesson_and_leaves_no_record(speed):
    club = Club(speed=speed)
    ann = reach_lesson(club, len(LESSONS) + 1)
    assert ann.table is None
    assert "That is the whole game" in notices(ann)[-1]
    assert (club.tables, club.store.journal.running(), club.games_of("ann")) == ({}, [], 0)


@pytest.mark.parametrize(
    ("number", "blunder"),
    [
        (SLAP, lambda club, ann: None),
        (THROW, lambda club, ann: None),
        (CATCH, swing_the_lamp),
        (CATCH, lambda club, ann: ann.table.move(Accuse(1))),
    ],
)
def test_a_failed_lesson_is_dealt_again(club, number, blunder):
    ann, lesson = reach_lesson(club, number), LESSONS[number - 1]
    blunder(club, ann)
    club.wait_until(lambda: ann.table.info.coaching.prompt == lesson.retry)
    club.wait_until(lambda: ann.table.info.coaching.prompt == lesson.prompt)
    assert sorted(ann.table.view.hand) == sorted(lesson.hand)
    solve(club, ann)


def test_a_lesson_waits_and_allows_only_its_own_moves(club):
    ann = reach_lesson(club, 1)
    view = ann.table.view
    with refused("not part of this lesson"):
        ann.table.move(Fake())
    club.clock.advance(600)
    assert ann.table.view == view


def test_a_tutorial_admits_nobody_and_ends_with_its_connection(club):
    ann = reach_lesson(club, 1)
    with refused("tutorial"):
        club.guest("eve").watch(ann.table.info.code)
    answer(ann)
    ann.disconnect()
    club.clock.advance(10)
    assert not club.tables
