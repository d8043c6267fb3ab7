from moth_tui.contract.room import SeatRequest
from moth_tui.game import events as ev
from moth_tui.game.cards import FACE_DOWN
from moth_tui.game.commands import Aim, Fake, Rejection
from moth_tui.game.phases import Turn
from tests.server.hub.club import Club, answer, count_wakes, names_at, notices, refused
from tests.support.deals import deal


def watch(club, name="eve"):
    spectator = club.player(name)
    spectator.watch("lunch")
    return spectator


def test_a_spectator_is_told_no_card_that_is_not_on_the_pile(club):
    ann, bob = club.gather("ann", "bob?")
    eve, news, hands = watch(club), [], set()

    def look():
        news.extend(eve.take_news())
        if eve.table is not None:
            hands.add((eve.table.view.hand, eve.table.view.sneaking))

    eve.listen(look)
    ann.room.start()
    club.finish(ann, bob)
    assert hands == {((), None)}
    assert {n.card for n in news if isinstance(n, ev.Drew | ev.Gave | ev.Rustled)} == {FACE_DOWN}
    assert {(n.hands, n.stock) for n in news if isinstance(n, ev.Dealt)} == {(((), (), ()), ())}
    assert eve.room.rejoin_code is None


def test_a_spectator_cannot_move_or_read_the_running_rounds_story(club):
    club.deal("ann")
    eve = watch(club)
    club.clock.advance(30)
    assert eve.table.move(Fake()) is Rejection.NOT_SEATED
    assert eve.table.story().rounds == []


def test_nobody_is_even_woken_by_a_lamp_that_swings_in_the_dark(club):
    ann, bob, cat = club.deal("ann", "bob", "cat")
    deal(club.rooms["lunch"], "4s 1 2", "1 2", "1 2")
    answer(ann)
    guard, *others = map(count_wakes, (ann, bob, cat, watch(club)))
    assert ann.table.move(Aim(2)) is None
    club.clock.advance(1)
    assert len(guard) == 2
    assert others == [[], [], []]


def test_a_spectator_takes_a_bots_seat_between_rounds(club):
    (ann,) = club.deal("ann", single_round=False)
    eve = watch(club)
    eve.room.sit()
    assert (eve.table.seat, eve.room.seat_request) == (None, SeatRequest.NEXT_ROUND)
    club.reach_scores(ann)
    assert "will not count on your record" in notices(eve)[-1]
    assert names_at(ann)[eve.table.seat] == "eve"
    club.play_until(Turn, ann, eve)
    assert (eve.table.view.round, len(eve.table.view.hand)) == (2, 8)


def test_whoever_waits_gets_the_seat_of_someone_who_leaves_at_the_scores(club):
    people = club.deal("ann", "bob", "cat", "dan", "fay", single_round=False)
    (eve,) = club.gather("eve")
    club.reach_scores(*people)
    people.pop().room.leave()
    assert eve.table.seat == 4


def test_a_bots_seat_is_promised_only_while_there_is_one_and_a_round_to_play(club):
    club.deal("ann", "bob", single_round=False)
    club.deal("cat", code="short")
    late = [*club.gather("eve", "fay"), *club.gather("gus", code="short")]
    promised = [person.room.seat_request.name for person in late]
    assert promised == ["NEXT_ROUND", "NEXT_GAME", "NEXT_GAME"]


def test_whoever_waits_keeps_the_table_when_its_players_leave(club):
    (ann,) = club.deal("ann")
    (eve,) = club.gather("eve")
    ann.room.leave()
    assert (eve.table, eve.room.info.host) == (None, "eve")


def test_a_paused_game_keeps_its_bots_until_its_players_are_back(club):
    (ann,) = club.deal("ann", single_round=False)
    club.reach_scores(ann)
    ann.disconnect()
    (eve,) = club.gather("eve")
    assert eve.table.seat is None
    club.player("ann")
    assert eve.table.seat == 2


def test_there_is_no_seat_among_five_people_until_one_goes(club):
    people = club.deal("ann", "bob", "cat", "dan", "fay")
    eve = watch(club)
    eve.room.sit()
    assert eve.room.seat_request is SeatRequest.NEXT_GAME
    club.finish(*people)
    people.pop().room.leave()
    eve.room.rematch()
    for person in people:
        person.room.rematch()
    assert names_at(eve) == ["ann", "bob", "cat", "dan", "eve"]


def test_the_cap_on_spectators_keeps_nobody_from_a_free_seat():
    club = Club(watchers=1)
    club.gather("ann")
    watch(club)
    with refused("all the spectators"):
        watch(club, "fay")
    assert names_at(club.gather("bob")[0]) == ["ann", "bob"]


def test_spectators_are_sent_back_when_the_players_have_left(club):
    (ann,) = club.deal("ann")
    eve = watch(club)
    ann.room.leave()
    assert eve.room is None
    assert notices(eve)[-1] == "Everyone has left that table."
