import pytest

from moth_tui.contract.tutorial import Coaching, Lesson, Outcome
from moth_tui.game import lamp, legal
from moth_tui.game.commands import Accuse, Aim, Fake, Rejection, Sneak
from moth_tui.game.events import LampTimed
from moth_tui.game.views import Sight
from server.hub.tables.lessons import EXERCISES
from tests.server.hub.club import Club, answer, refused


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


def play_and_sneak(club, ann):
    assert ann.table.move(Sneak(ann.table.view.hand[-1])) is Rejection.NO_CHARGE
    answer(ann)
    sneak(club, ann)


def wait_and_sneak(club, ann):
    club.wait_until(lambda: ann.table.view.aim != ann.table.seat)
    sneak(club, ann)


def swing_the_lamp(club, ann):
    club.wait_until(lambda: lamp.suspect(ann.table.view) is not None)
    club.clock.advance(2)
    seat = lamp.next_aim(ann.table.view)
    assert ann.table.move(Aim(seat)) is None
    club.wait_until(lambda: ann.table.view.seats[seat].rustle.sight)
    assert ann.table.view.seats[seat].rustle.sight is Sight.CARD


def catch(club, ann):
    swing_the_lamp(club, ann)
    assert ann.table.move(Accuse(lamp.suspect(ann.table.view))) is None


SOLUTIONS = (*[press_enter] * 4, react, react, play_and_sneak, wait_and_sneak, fake, catch)


def outcome(ann):
    return ann.table.info.coaching.outcome


def solve(club, ann):
    lesson = ann.table.info.coaching.lesson
    SOLUTIONS[lesson - 1](club, ann)
    club.wait_until(lambda: outcome(ann) is not Outcome.OPEN)
    assert ann.table.info.coaching == Coaching(lesson, Outcome.PASSED)
    club.wait_until(lambda: outcome(ann) is not Outcome.PASSED)


def reach_lesson(club, number):
    ann = club.player("ann")
    ann.tutorial()
    for _ in range(number - 1):
        solve(club, ann)
    return ann


@pytest.mark.parametrize("speed", [1, 20])
def test_doing_as_told_passes_every_lesson_and_leaves_no_record(speed):
    club = Club(speed=speed)
    ann = reach_lesson(club, len(Lesson) + 1)
    club.clock.advance(600)
    assert outcome(ann) is Outcome.GRADUATED
    assert legal.default_move(ann.table.view) is None
    ann.room.leave()
    assert (club.rooms, club.store.journal.running(), club.games_of("ann")) == ({}, [], 0)


@pytest.mark.parametrize(
    ("lesson", "blunder"),
    [
        (Lesson.SLAP, lambda club, ann: None),
        (Lesson.THROW, lambda club, ann: None),
        (Lesson.LAMP, sneak),
        (Lesson.GUARD, swing_the_lamp),
        (Lesson.GUARD, lambda club, ann: ann.table.move(Accuse(1))),
    ],
)
def test_a_failed_lesson_is_dealt_again(club, lesson, blunder):
    ann = reach_lesson(club, lesson)
    blunder(club, ann)
    club.wait_until(lambda: outcome(ann) is Outcome.FAILED)
    club.wait_until(lambda: outcome(ann) is Outcome.OPEN)
    assert sorted(ann.table.view.hand) == sorted(EXERCISES[lesson].hand)
    solve(club, ann)


def test_the_lamp_comes_just_too_late_for_a_learner_who_waited(club):
    ann = reach_lesson(club, Lesson.LAMP)
    wait_and_sneak(club, ann)
    club.wait_until(lambda: outcome(ann) is Outcome.PASSED)
    timings = [news for news in ann.take_news() if isinstance(news, LampTimed)]
    assert 0 < timings[-1].late_ms < 200


def test_a_guard_who_moves_the_lamp_early_still_has_to_swing_it(club):
    ann = reach_lesson(club, Lesson.GUARD)
    assert ann.table.move(Aim(2)) is None
    solve(club, ann)


def test_a_lesson_waits_and_allows_only_its_own_moves(club):
    ann = reach_lesson(club, 1)
    view = ann.table.view
    with refused("not part of this lesson"):
        ann.table.move(Fake())
    club.clock.advance(600)
    assert ann.table.view == view


def test_a_tutorial_admits_nobody_and_closes_if_nobody_comes_back(club):
    ann = reach_lesson(club, 1)
    with refused("tutorial"):
        club.guest("eve").watch(ann.table.info.code)
    answer(ann)
    ann.disconnect()
    club.clock.advance(301)
    assert not club.rooms
