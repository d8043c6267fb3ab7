"""A first game is gentle, and the bots keep up with whoever is quick."""

import dataclasses
from itertools import pairwise
from statistics import median

from msgspec.structs import replace

from moth_tui.bots.levels import Level
from moth_tui.game import events as ev
from server.hub.session import Session
from tests.server.hub.club import table_at


def experienced(person):
    person.settings = replace(person.settings, hints=False, has_played=True)
    return person


def test_a_newcomer_follows_the_first_guard_and_a_veteran_is_it(club):
    ann, bob = club.player("ann"), experienced(club.player("bob"))
    for person in (ann, bob):
        person.solo(4)
    assert (ann.table.view.guard, bob.table.view.guard) == (3, 0)


def test_among_people_the_first_guard_is_one_who_has_played_before(club):
    ann, bob, _ = club.gather("ann", "bob", "cat")
    experienced(bob)
    ann.room.start()
    assert ann.table.view.guard == 1


def test_the_host_can_still_choose_a_newcomer(club):
    (ann,) = club.gather("ann")
    ann.room.mark_oldest(0)
    ann.room.start()
    assert ann.table.view.guard == 0


def test_bots_speed_up_for_a_quick_player(club):
    ann = club.player("ann")
    ann.solo(3)
    events = table_at(club, ann.code).events
    club.wait_until(lambda: ann.table.view.round == 3, ann)
    thinking = [
        move.at - turn.at
        for turn, move in pairwise(events)
        if isinstance(turn, ev.TurnBegan) and isinstance(move, ev.Played) and turn.seat != 0
    ]
    assert thinking[0] > 2_000 > 1_300 > median(thinking[-5:])


def test_a_chosen_level_is_remembered_but_not_a_programs(club):
    ann = club.player("ann")
    ann.solo(3, Level.HARD)
    ann.room.leave()
    ann.disconnect()
    program = Session(club.hub, dataclasses.replace(ann.identity, is_program=True))
    program.solo(3, Level.EASY)
    ann = club.player("ann")
    ann.solo(3)
    assert ann.table.info.seats[1].level is Level.HARD


def test_one_game_ends_being_a_newcomer_whatever_the_hints_are(club):
    (ann,) = club.deal("ann")
    assert ann.table.view.guard == 2
    club.finish(ann)
    ann.room.rematch()
    assert (ann.table.view.guard, ann.settings.hints) == (0, True)
    assert club.player("ann").settings.has_played
