"""Every page against every disturbance, for each kind of player: a drop is not leaving."""

import pytest

from moth_tui.contract.party import PartyStage
from moth_tui.contract.room import Stage
from moth_tui.contract.tutorial import Lesson
from moth_tui.contract.values import TableSettings
from server.fronts.entry import Entry
from server.hub.people.person import Identity
from server.hub.session import Session
from server.web.paths import Destination, path_back
from tests.server.hub.club import Club, answer

KEYS = {"a key": "SHA256:ann", "a browser": "browser:ann", "a guest": None}
CHOICES = TableSettings(single_round=True, programs=False, party_minutes=5)


def gather(club, ann, others, settings=CHOICES):
    ann.join("lunch")
    ann.room.configure(settings)
    people = [ann, *club.gather(*(f"p{n}" for n in range(others)))]
    people[-1].room.say("hello")
    return people


def waiting_room(club, ann):
    people = gather(club, ann, 1)
    ann.room.add_bot()
    ann.room.mark_oldest(1)
    return people


def table(club, ann):
    people = gather(club, ann, 1)
    ann.room.start()
    return people


def round_scores(club, ann):
    people = table(club, ann)
    club.reach_scores(*people)
    return people


def final_scores(club, ann):
    people = table(club, ann)
    club.finish(*people)
    return people


def between_heats(club, ann):
    people = gather(club, ann, 5)
    ann.room.start()
    club.wait_until(lambda: ann.room.party.stage is PartyStage.BREAK and not ann.table, *people)
    return people


def watching(club, ann):
    people = club.deal("bob", "cat")
    ann.watch("lunch")
    people[0].room.say("hello")
    return [ann, *people]


def party_results(club, ann):
    people = gather(club, ann, 5)
    ann.room.start()
    club.finish(*people)
    return people


def tutorial(club, ann):
    ann.tutorial()
    club.wait_until(lambda: ann.table.info.coaching.lesson is Lesson.POINTS, ann)
    return [ann]


PAGES = (
    *(waiting_room, table, round_scores, final_scores),
    *(between_heats, watching, party_results, tutorial),
)


def reconnect(club, people):
    people[0].disconnect()
    return []


def lingering_link(club, people):
    return []


def restart(club, people):
    club.start()
    return people[1:]


def everyone_drops(club, people):
    for person in people:
        person.disconnect()
    club.clock.advance(120)
    return people[1:]


def seen_by(person):
    room, at = person.room, person.table
    info, party = room.info, room.party
    return {
        "name": person.name,
        "room": (info.code, info.stage, info.settings, info.seats, info.watchers),
        "oldest": info.oldest,
        "role": (room.role, room.is_host, info.host, info.organiser, room.rejoin_code),
        "chat": room.chat,
        "result": (room.is_reading, room.result),
        "table": at and (at.seat, at.view.hand, type(at.view.phase), at.info),
        "party": party and (party.heat, party.standings),
    }


@pytest.mark.parametrize("kind", KEYS)
@pytest.mark.parametrize("disturb", [reconnect, lingering_link, restart, everyone_drops])
@pytest.mark.parametrize("reach", PAGES)
def test_they_come_back_to_the_same_seat_role_page_and_chat(reach, disturb, kind):
    club = Club(speed=4 if reach in (between_heats, party_results) else 1)
    identity = Identity("ann", KEYS[kind], "here")
    ann, *others = people = reach(club, Session(club.hub, identity))
    before = seen_by(ann)
    assert before["chat"] or ann.room.info.stage is Stage.TUTORIAL
    way_back = {
        "a key": Entry(),
        "a browser": Destination.parse(path_back(ann)).entry,
        "a guest": Entry.parse(["rejoin", ann.room.rejoin_code or "none"]),
    }[kind]

    gone = disturb(club, people)
    ann = Session(club.hub, identity)
    way_back.follow(ann)
    others = [club.player(person.name) for person in gone] or others

    assert seen_by(ann) == before
    if reach is final_scores:
        for person in (ann, *others):
            person.room.rematch()
        assert ann.table.view.hand


@pytest.mark.parametrize("others", [1, 5], ids=["a game", "a party"])
def test_someone_who_is_offline_at_the_end_still_sees_the_result(others):
    club = Club(speed=4)
    ann, *rest = gather(club, club.player("ann"), others)
    ann.room.start()
    club.clock.advance(1)
    answer(ann)
    ann.disconnect()
    club.finish(*rest)
    for person in rest:
        person.room.rematch()
    if rest[0].table is None:
        rest[0].room.take_over()
        rest[0].room.start()
    ann = club.player("ann")
    assert (ann.room.is_reading, ann.table) == (True, None)
    assert "ann" in [placing.name for placing in ann.room.result.standings]
    ann.room.rematch()
    assert ann.table.seat is None


@pytest.mark.parametrize(
    ("words", "stays"),
    [([], True), (["join", "LUNCH."], True), (["join", "tea"], False), (["solo"], False)],
)
def test_a_place_outside_a_game_gives_way_to_a_command_that_leads_elsewhere(club, words, stays):
    club.gather("ann", "bob")[0].disconnect()
    ann = club.player("ann")
    Entry.parse(words).follow(ann)
    assert (ann.code == "lunch", len(club.rooms["lunch"].players)) == (stays, 2 if stays else 1)
