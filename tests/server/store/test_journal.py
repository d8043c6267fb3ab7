import pytest

from server.store import DEPARTED, RunningGame, SeatRecord, journal
from tests.server.store.support import (
    BOT,
    DAY,
    GUEST,
    dead_disk,
    flat,
    full_disk,
    played,
    record,
    scripted,
    table,
)

GAME = played()


def feed(store, game_id, batches):
    for batch in batches:
        store.journal.append(game_id, batch)


def games_of(store, player):
    return store.results.profile(player.id).all_time.games


def test_running_games_come_back_as_they_were(store, ann):
    tables = table(ann, GUEST, public=True), table(GUEST, code="LAMP")
    first, second = (store.journal.begin(at_table, GAME[0]) for at_table in tables)
    feed(store, first, GAME[1:90])
    feed(store, second, [[], *GAME[1:5]])
    assert store.journal.running() == [
        RunningGame(first, tables[0], flat(GAME[:90])),
        RunningGame(second, tables[1], flat(GAME[:5])),
    ]


def test_a_result_is_counted_once_and_stays(store, ann):
    game_id = record(store, table(ann), flat(GAME))
    store.journal.append(game_id, GAME[-1])
    store.journal.reseat(game_id, table(GUEST))
    store.journal.abandon(game_id)
    assert games_of(store, ann) == 1
    assert store.journal.running() == []
    assert store.results.replay(game_id, ann.id) == (("Ann", "Midge", "Midge"), flat(GAME))


def test_rejoin_digests_go_when_the_game_ends(store):
    record(store, table(GUEST), flat(GAME))
    assert GUEST.rejoin_digest not in "".join(store.database.connection.iterdump())


def test_the_result_goes_to_whoever_holds_the_seat_at_the_end(store, ann, bob):
    game_id = store.journal.begin(table(ann, BOT), GAME[0])
    store.journal.reseat(game_id, table(BOT, bob))
    assert store.journal.running()[0].table == table(BOT, bob)
    feed(store, game_id, GAME[1:])
    assert (games_of(store, ann), games_of(store, bob)) == (0, 1)


def test_an_abandoned_game_is_gone_for_good(store, ann):
    game_id = store.journal.begin(table(ann), GAME[0])
    store.journal.abandon(game_id)
    assert store.journal.begin(table(GUEST), GAME[0]) != game_id
    feed(store, game_id, GAME[1:])
    assert [game.events for game in store.journal.running()] == [GAME[0]]
    assert games_of(store, ann) == 0


def test_a_player_may_be_deleted_mid_game(store, ann, bob):
    game_id = store.journal.begin(table(ann, bob), GAME[0])
    store.players.delete(bob.id)
    store.journal.reseat(game_id, table(ann, bob))
    assert store.journal.running()[0].table.seats[1] == SeatRecord(DEPARTED)
    feed(store, game_id, GAME[1:])
    assert [standing.name for standing in store.results.leaderboard().all_time] == ["Ann"]


def test_an_unreadable_journal_does_not_keep_others_from_coming_back(store, caplog):
    broken, sound = (store.journal.begin(table(GUEST), GAME[0]) for _ in range(2))
    store.database.run("UPDATE journal SET events = '{' WHERE game_id = ?", broken)
    assert [game.id for game in store.journal.running()] == [sound]
    assert "unreadable" in caplog.text


def test_a_full_disk_leaves_a_prefix_and_is_logged_once(store, ann, caplog):
    game_id = store.journal.begin(table(ann), GAME[0])
    with full_disk(store):
        feed(store, game_id, GAME[1:-2])
        stored = store.journal.running()[0].events
        assert len(stored) < len(flat(GAME[:-2]))
        assert stored == flat(GAME)[: len(stored)]
    assert caplog.messages == [
        "Games cannot be saved, and go on in memory: database or disk is full"
    ]
    store.journal.append(game_id, GAME[-2])
    assert store.journal.running()[0].events == flat(GAME[:-1])
    assert caplog.messages[1:] == ["Games are being saved again"]


def test_a_game_that_cannot_begin_leaves_nothing(store):
    with full_disk(store):
        assert store.journal.begin(table(GUEST), flat(GAME[:-1])) is None
    assert store.database.rows("SELECT * FROM games") == []


def test_what_waited_for_the_disk_is_carried_by_other_games(store, ann, clock):
    ended, reseated, dropped, other = (store.journal.begin(table(ann), GAME[0]) for _ in range(4))
    ended_at = clock.time
    with dead_disk(store):
        feed(store, ended, [*GAME[1:], GAME[-1]])
        store.journal.abandon(ended)
        store.journal.reseat(reseated, table(GUEST))
        store.journal.abandon(dropped)
    assert games_of(store, ann) == 0
    clock.time += DAY
    feed(store, other, GAME[1:4])
    assert games_of(store, ann) == 1
    assert store.results.past_games(ann.id)[0].ended_at == ended_at
    assert store.results.replay(ended, ann.id)[1] == flat(GAME)
    assert {game.id: game.table for game in store.journal.running()} == {
        reseated: table(GUEST),
        other: table(ann),
    }


def test_a_retry_writes_finished_games_with_no_further_move(store, ann, caplog):
    ids = [store.journal.begin(table(ann), GAME[0]) for _ in range(3)]
    with dead_disk(store):
        for game_id in ids:
            store.journal.append(game_id, flat(GAME[1:]))
        store.journal.retry()
    assert (games_of(store, ann), len(caplog.messages)) == (0, 1)
    store.journal.retry()
    assert games_of(store, ann) == 3
    assert caplog.messages[1:] == ["Games are being saved again"]


def test_the_ending_and_its_results_are_one_transaction(store, ann, bob):
    events = scripted((0, 5, 9))
    game_id = store.journal.begin(table(ann, bob), events[:-1])
    store.database.run(
        "CREATE TRIGGER fault BEFORE INSERT ON replays BEGIN SELECT RAISE(FAIL, 'fault'); END"
    )
    store.journal.append(game_id, events[-1:])
    assert store.journal.running()[0].events == events[:-1]
    assert store.results.leaderboard().all_time == ()
    store.database.run("DROP TRIGGER fault")
    store.journal.catch_up()
    assert [standing.games for standing in store.results.leaderboard().all_time] == [1, 1]


@pytest.mark.parametrize(
    ("limit", "value"), [("MAX_UNSAVED_BYTES", 2_000), ("MAX_UNSAVED_GAMES", 0)]
)
def test_a_game_too_far_behind_is_dropped_not_left_with_a_gap(
    store, ann, monkeypatch, caplog, limit, value
):
    monkeypatch.setattr(journal, limit, value)
    game_id = store.journal.begin(table(ann), GAME[0])
    with dead_disk(store):
        feed(store, game_id, GAME[1:100])
    feed(store, game_id, GAME[100:])
    store.journal.catch_up()
    assert store.journal.running() == []
    assert games_of(store, ann) == 0
    assert caplog.text.count("too far behind") == 1
