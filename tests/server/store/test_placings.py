import pytest

from moth_tui.contract.results import Placing, PlayedBy, Result
from moth_tui.contract.values import TableSettings
from moth_tui.game.awards import Award, AwardKind, Cheat, awards, best_cheat
from moth_tui.game.cards import Card
from moth_tui.game.story import tell
from server.store import DEPARTED, Finisher, PartyRecord, SeatRecord, StoreError, record_party
from tests.server.store.support import GUEST, flat, played, program, record, scripted, table


def party(store, ann, at=7):
    standings = [
        Finisher(1, "Ann", ann.id, 30),
        Finisher(2, "robot", None, 20, PlayedBy.PROGRAM),
        Finisher(3, "player:1", None, 10),
    ]
    given = [Award(AwardKind.SHARPEST_GUARD, ("Ann", "player:1"), 2)]
    cheat = Cheat("Ann", "Midge", Card(1), False, False)
    record_party(store.database, "lunch", at, standings, given, cheat)


def test_a_game_leaves_its_standings_awards_and_best_cheat(store, ann, clock):
    events = flat(played())
    assert store.results.latest("moth") is None
    record(store, table(ann, GUEST), events)
    result = store.results.latest("moth")
    told = [(tell(events), ("Ann", "Visitor", "Midge"))]
    assert result.awards == awards(told) != ()
    assert result.cheat == best_cheat(told, among={"Ann", "Visitor"}) is not None
    assert [placing.points for placing in result.standings] == sorted(events[-1].totals)
    assert (result.finished_at, result.party) == (clock.time, False)


def test_the_latest_result_has_every_seat_and_ties_share_a_place(store, ann, clock):
    record(store, table(GUEST), scripted((0, 1, 2)))
    record(store, table(ann, program(ann)), scripted((9, 4, 4)))
    standings = (
        Placing(1, "Ann.bot", 4, PlayedBy.PROGRAM),
        Placing(1, "Midge", 4, PlayedBy.BOT),
        Placing(3, "Ann", 9),
    )
    assert store.results.latest("moth") == Result("MOTH", clock.time, standings)


def test_a_heat_leaves_no_result_but_can_be_read_back(store, ann, bob):
    events, heat = scripted((0, 5, 9)), table(ann, bob, party_id=4)
    game_id = store.journal.begin(heat, events[:1])
    assert store.journal.running()[0].table == heat
    assert store.results.finished(game_id) is None
    store.journal.append(game_id, events[1:])
    game = store.results.finished(game_id)
    assert (game.table, game.totals, game.events) == (heat, (0, 5, 9), events)
    assert store.results.latest("moth") is None
    assert store.results.league("moth").standings == ()


def test_a_party_is_one_result_and_one_game_of_the_league(store, ann, clock):
    with store.database.transaction():
        party(store, ann, clock.time)
    assert store.results.latest("lunch").party
    standings = store.results.league("lunch").standings
    assert [(p.name, p.points, p.played) for p in standings] == [("Ann", 50, 1), ("player:1", 0, 1)]


def test_a_party_is_recorded_with_its_transaction_or_not_at_all(store, ann):
    with pytest.raises(StoreError), store.database.transaction():
        party(store, ann)
        store.database.run("DELETE FROM nowhere")
    assert store.results.latest("lunch") is None


def test_a_player_who_was_deleted_before_their_party_ended_leaves_no_name(store, ann):
    party_id = store.parties.begin(PartyRecord("lunch", TableSettings()))
    store.players.delete(ann.id)
    result = Result("lunch", 7, (), (Award(AwardKind.BEST_CHEAT, ("Ann",), 5),), party=True)
    store.parties.finish(
        party_id, result, [Finisher(1, "Ann", ann.id, 3), Finisher(2, "b", None, 0)]
    )
    assert store.results.latest("lunch").awards[0].holders == (DEPARTED,)
    assert "Ann" not in "".join(store.database.connection.iterdump())


def test_renaming_and_deleting_reach_every_name_in_a_result(store, ann):
    def names():
        result = store.results.latest("lunch")
        return result.standings[0].name, *result.awards[0].holders, result.cheat.cheater

    with store.database.transaction():
        party(store, ann)
    record(store, table(ann, SeatRecord("bo")), flat(played()))
    store.players.rename(ann.id, "Nan")
    assert names() == ("Nan", "Nan", "player:1", "Nan")
    store.players.delete(ann.id)
    assert names() == (DEPARTED, DEPARTED, "player:1", DEPARTED)
    assert not any(name in "".join(store.database.connection.iterdump()) for name in ("Ann", "Nan"))
