"""Players' own programs, as the hub seats them."""

from moth_tui.contract.values import TableSettings
from moth_tui.game.commands import Rejection
from server.hub.people.person import Identity
from server.hub.session import Session
from tests.server.hub.club import names_at, notices, refused


def program(club, owner="ann", code="lunch"):
    session = Session(club.hub, Identity(owner, f"key of {owner}", "here", is_program=True))
    if session.room is None:
        session.join(code)
    return session


def test_a_program_sits_beside_its_owner_who_is_the_host(club):
    bot, (ann,) = program(club), club.gather("ann")
    info = ann.room.info
    assert [(seat.name, seat.program) for seat in info.seats] == [("ann.bot", True), ("ann", False)]
    assert (info.host, bot.is_online) == ("ann", True)


def test_a_program_and_its_owner_each_get_their_own_seat_after_a_restart(club):
    (ann,) = club.gather("ann")
    program(club)
    ann.room.start()
    club.start()
    assert (program(club).table.seat, club.player("ann").table.seat) == (1, 0)


def test_a_host_can_turn_programs_away(club):
    (ann,), bot = club.gather("ann"), program(club, "bob")
    ann.room.configure(TableSettings(programs=False))
    assert (bot.room, notices(bot)[-1]) == (None, "That table is for people only.")
    with refused("people only"):
        program(club, "cat")


def test_a_program_gives_way_to_a_fifth_person_and_does_not_count_towards_a_party(club):
    bot, people = program(club, "owner"), club.gather(*"abcde")
    people[0].room.start()
    assert sorted(names_at(people[0])) == list("abcde")
    assert (bot.table.seat, people[0].room.party) == (None, None)


def test_a_program_takes_a_free_seat_in_a_party_and_gets_it_back_after_a_restart(club):
    program(club, "p1")
    club.party(11)
    club.start()
    bot, owner = program(club, "p1"), club.player("p1")
    assert (names_at(bot)[bot.table.seat], names_at(owner)[owner.table.seat]) == ("p1.bot", "p1")
    assert [len(table.seats) for table in club.rooms["lunch"].activity.tables] == [4, 4, 4]
    assert len(owner.room.party.standings) == 11


def test_only_a_program_is_given_its_reaction_time(club):
    racer, _ = club.reach_slap(*club.deal("ann", "bob", "cat", single_round=False))
    assert racer.table.react(100) is Rejection.NOT_NOW
