import pytest

from moth_tui.contract import Refused
from moth_tui.game import events as ev
from moth_tui.game.cards import FACE_DOWN
from moth_tui.game.commands import Aim, Fake, Rejection
from moth_tui.game.phases import Turn
from tests.server.hub.club import Club, count_wakes, names_at, notices


def watch(club, name="eve"):
    spectator = club.player(name)
    spectator.watch("lunch")
    return spectator


def test_a_spectator_is_told_no_card_that_is_not_on_the_pile(club):
    ann, bob = club.gather("ann", "bob?")
    eve, news, hands = watch(club), [], set()

    def look():
        news.extend(eve.take_news())
        hands.add((eve.place.view.hand, eve.place.view.sneaking))

    eve.listen(look)
    ann.place.start()
    club.finish(ann, bob)
    assert hands == {((), None)}
    assert {n.card for n in news if isinstance(n, ev.Drew | ev.Gave | ev.Rustled)} == {FACE_DOWN}
    assert {(n.hands, n.stock) for n in news if isinstance(n, ev.Dealt)} == {(((), (), ()), ())}
    assert eve.place.rejoin is None


def test_a_spectator_cannot_move_or_read_the_running_rounds_story(club):
    club.deal("ann")
    eve = watch(club)
    club.clock.advance(30)
    assert eve.place.move(Fake()) is Rejection.NOT_SEATED
    assert eve.place.story().rounds == []


def test_nobody_is_even_woken_by_a_lamp_that_swings_in_the_dark(club):
    ann, bob, cat = club.deal("ann", "bob", "cat")
    guard, *others = map(count_wakes, (ann, bob, cat, watch(club)))
    assert ann.place.move(Aim(2)) is None
    club.clock.advance(1)
    assert len(guard) == 2
    assert others == [[], [], []]


def test_a_spectator_takes_a_bots_seat_between_rounds(club):
    (ann,) = club.deal("ann", single_round=False)
    eve = watch(club)
    eve.place.ask_for_seat()
    assert eve.place.seat is None
    club.reach_scores(ann)
    assert names_at(ann)[eve.place.seat] == "eve"
    club.play_until(Turn, ann, eve)
    assert (eve.place.view.round, len(eve.place.view.hand)) == (2, 8)


def test_a_paused_game_keeps_its_bots_until_its_players_are_back(club):
    (ann,) = club.deal("ann", single_round=False)
    club.reach_scores(ann)
    ann.disconnect()
    (eve,) = club.gather("eve")
    assert eve.place.seat is None
    club.player("ann")
    assert eve.place.seat == 2


def test_there_is_no_seat_among_five_people_until_one_goes(club):
    people = club.deal("ann", "bob", "cat", "dan", "fay")
    eve = watch(club)
    with pytest.raises(Refused, match="no seat"):
        eve.place.ask_for_seat()
    club.finish(*people)
    people.pop().place.leave()
    eve.place.rematch()
    for person in people:
        person.place.rematch()
    assert names_at(eve) == ["ann", "bob", "cat", "dan", "eve"]


def test_the_cap_on_spectators_keeps_nobody_from_a_free_seat():
    club = Club(watchers=1)
    club.gather("ann")
    watch(club)
    with pytest.raises(Refused, match="all the spectators"):
        watch(club, "fay")
    assert club.gather("bob")[0].place.seat == 1


def test_spectators_are_sent_back_when_the_players_have_left(club):
    (ann,) = club.deal("ann")
    eve = watch(club)
    ann.place.leave()
    assert eve.place is None
    assert notices(eve)[-1] == "Everyone has left that table."
