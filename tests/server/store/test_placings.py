from moth_tui.contract.results import Placing, PlayedBy, Result, places
from moth_tui.contract.values import TableSettings
from moth_tui.game.awards import Award, AwardKind, Cheat, awards, best_cheat
from moth_tui.game.cards import Card
from moth_tui.game.story import tell
from server.store import DEPARTED, Channel, MemberRecord, Owner, PartyRecord, game_result
from tests.server.store.support import (
    GUEST,
    dead_disk,
    dump,
    flat,
    guest,
    played,
    program,
    record,
    record_party,
    scripted,
    table,
)


def party(store, ann):
    given = (Award(AwardKind.SHARPEST_GUARD, ("Ann", "player:1"), 2),)
    cheat = Cheat("Ann", "Midge", Card(1), False, False)
    return record_party(store, ann, guest("player:1"), awards=given, cheat=cheat)


def test_equal_scores_share_a_place():
    assert places([5, 0, 5, 9]) == [2, 1, 2, 4]
    assert places([(1, 2), (1, 3), (1, 2)], highest_wins=True) == [2, 1, 2]


def test_what_is_stored_of_a_game_is_what_its_table_can_show(store, ann, clock):
    at_table = table(GUEST, ann, program(ann))
    for seed in range(3):
        events = flat(played(seed))
        game_id = record(store, at_table, events)
        totals, story = events[-1].totals, tell(events)
        result = game_result("moth", clock.time, at_table.seats, totals, story, game_id)
        assert store.results.latest("moth") == result
        for placing in result.standings:
            assert (len(placing.rounds), sum(placing.rounds)) == (3, placing.points)
            assert placing.guest == (placing.name == "Visitor")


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
    game_id = record(store, table(ann, program(ann)), scripted((9, 4, 4)))
    standings = (
        Placing(1, "Ann.bot", 4, PlayedBy.PROGRAM),
        Placing(1, "Midge", 4, PlayedBy.BOT),
        Placing(3, "Ann", 9),
    )
    assert store.results.latest("moth") == Result(
        "moth", clock.time, standings, game_id=game_id, one_round=True
    )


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


def test_a_party_is_one_result_and_one_game_of_the_league(store, ann):
    party_id = party(store, ann)
    result = store.results.latest("lunch")
    store.parties.finish(party_id, result, [Owner(ann.id), Owner()])
    store.parties.save(party_id, PartyRecord("lunch", TableSettings()))
    assert result.party and [placing.guest for placing in result.standings] == [False, True]
    assert store.parties.running() == {}
    standings = store.results.league("lunch").standings
    assert [(p.name, p.points, p.played) for p in standings] == [("Ann", 43, 1), ("player:1", 0, 1)]


def test_a_running_party_names_its_members_as_they_are_now(store, ann, bob):
    members = [MemberRecord(s.name, s.owner) for s in table(ann, program(ann), bob, GUEST).seats]
    party_id = store.parties.begin(PartyRecord("lunch", TableSettings(), members))
    store.players.rename(ann.id, "Nan")
    store.players.delete(bob.id)
    found = store.parties.running()[party_id].members
    assert [member.name for member in found] == ["Nan", "Nan.bot", DEPARTED, "Visitor"]
    assert [member.owner for member in found] == [member.owner for member in members]
    assert "Bob" not in dump(store)


def test_a_player_who_was_deleted_before_their_party_ended_leaves_no_name(store, ann):
    store.players.delete(ann.id)
    party(store, ann)
    assert store.results.latest("lunch").awards[0].holders[0] == DEPARTED
    assert "Ann" not in dump(store)


def test_the_latest_result_is_the_last_one_even_if_the_wall_clock_went_back(store, ann, bob, clock):
    record_party(store, ann, bob)
    clock.time -= 1800
    record_party(store, bob, ann)
    assert store.results.latest("lunch").standings[0].name == "Bob"


def test_the_history_has_every_game_and_party_and_no_heat(store, ann, bob):
    def winners(*args, **bounds):
        history = store.results.history("LUNCH", *args, **bounds)
        return [numbered.result.standings[0].name for numbered in history]

    record(store, table(ann, bob, code="lunch"), scripted((0, 1, 2)))
    record(store, table(ann, bob, code="lunch", party_id=9), scripted((2, 1, 0)))
    record(store, table(ann, bob, code="tea"), scripted((2, 1, 0)))
    record_party(store, bob, ann)
    with dead_disk(store):
        record_party(store, GUEST, ann)
    for _ in range(2):
        newest, middle, oldest = (numbered.id for numbered in store.results.history("lunch", 9))
        assert winners(9) == ["Visitor", "Bob", "Ann"]
        assert winners(2) == winners(9, after=oldest) == ["Visitor", "Bob"]
        assert winners(1, before=newest) == ["Bob"]
        assert winners(9, before=middle) == ["Ann"]
        assert winners(9, after=newest) == []
        store.writes.retry()


def test_a_code_is_known_by_a_result_a_room_or_a_channel(store, ann):
    party(store, ann)
    store.database.run("INSERT INTO rooms VALUES ('tea', 0, 0, 0, '{}')")
    store.channels.save("news", Channel("json://127.0.0.1"))
    codes = ("Lunch", "ｔea", "news", "other")
    assert [store.results.knows(code) for code in codes] == [True, True, True, False]


def test_renaming_and_deleting_reach_every_name_in_a_result(store, ann):
    def names():
        result = store.results.latest("lunch")
        return result.standings[0].name, *result.awards[0].holders, result.cheat.cheater

    party(store, ann)
    record(store, table(ann, guest("bo")), flat(played()))
    store.players.rename(ann.id, "Nan")
    assert names() == ("Nan", "Nan", "player:1", "Nan")
    store.players.delete(ann.id)
    assert names() == (DEPARTED, DEPARTED, "player:1", DEPARTED)
    assert not any(name in dump(store) for name in ("Ann", "Nan"))
