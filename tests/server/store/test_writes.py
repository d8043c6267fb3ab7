"""A disk that fails for a while."""

import sqlite3
from contextlib import closing
from itertools import count

import pytest

from moth_tui.contract.results import Placing, Result
from moth_tui.contract.values import TableSettings
from server.store import HeatRecord, MemberRecord, Owner, PartyRecord, Store, journal, writes
from tests.server.store.support import (
    DAY,
    GUEST,
    Clock,
    dead_disk,
    dump,
    flat,
    full_disk,
    played,
    record,
    record_party,
    scripted,
    table,
)

GAME = played()
FIRST_WINS = scripted((0, 5, 9))


def feed(store, game_id, batches):
    for batch in batches:
        store.journal.append(game_id, batch)


def games_of(store, player):
    return store.results.profile(player.id).all_time.games


def played_in_league(store, code="lunch"):
    return [placing.played for placing in store.results.league(code).standings]


def note(store, text):
    return lambda: store.database.run("INSERT INTO channels VALUES (?, '')", text)


def notes(store):
    return [text for (text,) in store.database.rows("SELECT code FROM channels")]


def test_writes_keep_their_order_and_a_later_save_replaces_a_waiting_one(store):
    order = []
    with dead_disk(store):
        for text, key in (("old", "state"), ("a", None), ("b", None), ("new", "state")):
            store.writes.add(note(store, text), key, on_saved=lambda t=text: order.append(t))
        store.writes.retry()
    assert order == notes(store) == []
    store.writes.retry()
    assert order == notes(store) == ["a", "b", "new"]


def test_writes_that_belong_together_are_one_transaction(store):
    before = store.database.commits
    with store.writes.together():
        store.writes.add(note(store, "a"))
        store.writes.add(note(store, "b"))
    assert (notes(store), store.database.commits) == (["a", "b"], before + 1)


@pytest.mark.parametrize("faulty", [lambda store: note(store, "a"), lambda store: lambda: 1 / 0])
def test_a_faulty_write_is_given_up_and_blocks_no_other(store, caplog, faulty):
    told = []
    with dead_disk(store):
        store.writes.add(note(store, "a"))
        store.writes.add(faulty(store), on_given_up=lambda: told.append("given up"))
        store.writes.add(note(store, "b"))
    store.writes.retry()
    assert (notes(store), told) == (["a", "b"], ["given up"])
    assert "faulty write" in caplog.text


def test_a_full_disk_leaves_a_prefix_and_is_logged_once(store, ann, caplog):
    game_id = store.journal.begin(table(ann), GAME[0])
    with full_disk(store):
        feed(store, game_id, GAME[1:-1])
        store.writes.retry()
        stored = store.journal.running()[0].events
        assert len(stored) < len(flat(GAME[:-1]))
        assert stored == flat(GAME)[: len(stored)]
    assert caplog.messages == [
        "Games cannot be saved, and go on in memory: database or disk is full"
    ]
    store.writes.retry()
    assert store.journal.running()[0].events == flat(GAME[:-1])
    assert caplog.messages[1:] == ["Games are being saved again"]


@pytest.mark.parametrize("recovers_in_time", [True, False])
def test_a_game_that_is_dealt_on_a_full_disk_is_recorded(store, ann, bob, recovers_in_time):
    record(store, table(bob, ann), FIRST_WINS)
    with dead_disk(store):
        game_id = store.journal.begin(table(ann, bob), FIRST_WINS[:1])
    if recovers_in_time:
        store.writes.retry()
    store.journal.append(game_id, FIRST_WINS[1:])
    assert store.results.latest("moth").standings[0].name == "Ann"
    store.writes.retry()
    assert played_in_league(store, "moth") == [2, 2]
    assert [numbered.result.game_id for numbered in store.results.history("moth", 9)] == [2, 1]


def test_what_waited_is_written_as_it_happened(store, ann, clock):
    ended, reseated, dropped = (store.journal.begin(table(ann), GAME[0]) for _ in range(3))
    ended_at = clock.time
    with dead_disk(store):
        feed(store, ended, [*GAME[1:], GAME[-1]])
        store.journal.abandon(ended)
        store.journal.reseat(reseated, table(GUEST))
        store.journal.abandon(dropped)
    assert games_of(store, ann) == 0
    clock.time += DAY
    store.writes.retry()
    assert games_of(store, ann) == 1
    assert store.results.past_games(ann.id)[0].ended_at == ended_at
    assert store.results.replay(ended, ann.id)[1] == flat(GAME)
    assert {game.id: game.table for game in store.journal.running()} == {reseated: table(GUEST)}


def test_an_id_is_not_used_again_after_a_restart_even_if_its_game_was_never_written(tmp_path):
    with closing(Store.open(tmp_path)) as store, dead_disk(store):
        unwritten = store.journal.begin(table(GUEST), GAME[0])
        store.journal.abandon(unwritten)
    with closing(Store.open(tmp_path)) as store:
        assert store.journal.begin(table(GUEST), GAME[0]) > unwritten


def party_steps(store, players):
    """Two heats and a result, with a pause at each point where the hub could be killed."""
    owners = [Owner(player.id) for player in players]
    party = PartyRecord("lunch", TableSettings(), [MemberRecord("", owner) for owner in owners])
    party_id = store.parties.begin(party)
    yield
    for heat in (1, 2):
        at_table = table(*players, code="lunch", party_id=party_id)
        game_id = store.journal.begin(at_table, FIRST_WINS[:1])
        yield
        party.heats.append(HeatRecord(heat, (0, 1), game_id=game_id))
        store.parties.save(party_id, party)
        yield
        for event in FIRST_WINS[1:]:
            store.journal.append(game_id, [event])
            yield
    standings = tuple(Placing(n, player.name, 9 - n) for n, player in enumerate(players, 1))
    store.parties.finish(party_id, Result("lunch", int(store.now()), standings, party=True), owners)
    yield


def run_party(failing_at=None, outage=0):
    """What is stored after each step and at the end, if that write and some steps after it fail."""
    with closing(Store.in_memory(Clock())) as store:
        players = [store.players.register(name, name) for name in ("Ann", "Bob")]
        calls, run, left = count(), store.database.run, 0

        def unreliable(*args):
            nonlocal left
            if next(calls) == failing_at:
                left = outage
            if left:
                raise sqlite3.OperationalError("disk I/O error")
            return run(*args)

        store.database.run = unreliable
        stored = [contents(store)]
        for _ in party_steps(store, players):
            stored.append(contents(store))
            left = max(0, left - 1)
            store.writes.retry()
        left = 0
        store.writes.retry()
        assert played_in_league(store) == [1, 1]
        return [*stored, contents(store)], next(calls)


def contents(store):
    """How a journal is cut into batches, and which ids are used up, makes no difference."""
    names = ("games", "parties", "results", "league", "rivals", "standings", "replays", "players")
    rows = [sorted(store.database.rows(f"SELECT * FROM {name}")) for name in names]
    return rows, store.journal.running()


@pytest.mark.parametrize("outage", [1, 3, 99])
def test_whichever_write_fails_the_disk_holds_an_earlier_moment_and_then_catches_up(outage):
    moments, writes_in_a_party = run_party()
    assert writes_in_a_party > 50
    for failing_at in range(writes_in_a_party):
        stored, _ = run_party(failing_at, outage)
        assert all(moment in moments for moment in stored), failing_at
        assert stored[-1] == moments[-1], failing_at


def test_a_game_too_far_behind_is_given_up_and_not_left_with_a_gap(store, ann, monkeypatch, caplog):
    monkeypatch.setattr(journal, "MAX_UNSAVED_EVENTS", 50)
    told = []
    game_id = store.journal.begin(table(ann), GAME[0], on_given_up=lambda: told.append("game"))
    with dead_disk(store):
        feed(store, game_id, GAME[1:100])
    store.writes.retry()
    feed(store, game_id, GAME[100:])
    assert (store.journal.running(), store.results.latest("moth"), told) == ([], None, ["game"])
    assert games_of(store, ann) == 0
    assert caplog.text.count("will not be counted") == 1


def test_a_full_queue_refuses_what_begins_and_finishes_what_had_begun(
    store, ann, bob, monkeypatch, caplog
):
    monkeypatch.setattr(writes, "MAX_WAITING", 4)
    told, before = [], store.journal.begin(table(ann, bob, code="lunch"), FIRST_WINS[:1])
    with dead_disk(store):
        record_party(store, ann, bob)
        for text in "abcde":
            store.writes.add(note(store, text))
        late = store.journal.begin(table(ann, bob), FIRST_WINS[:1], lambda: told.append("game"))
        store.parties.begin(PartyRecord("tea", TableSettings()), lambda: told.append("party"))
        for game_id in (before, late):
            store.journal.append(game_id, FIRST_WINS[1:])
    store.writes.retry()
    assert (told, notes(store), played_in_league(store)) == (["game", "party"], ["a", "b"], [2, 2])
    assert "'tea'" not in dump(store) and not store.results.knows("moth")
    assert caplog.text.count("Too much waits") == 1


def test_a_stop_with_unsaved_changes_says_so(caplog):
    store = Store.in_memory()
    store.database.connection.execute("PRAGMA query_only = ON")
    store.writes.add(note(store, "a"))
    store.close()
    assert "never saved" in caplog.text
