import pytest

from moth_tui.contract.records import Settings
from server.store import DEPARTED, NameTaken, StoreError, players
from tests.server.store.support import (
    DAY,
    GUEST,
    dead_disk,
    dump,
    full_disk,
    record,
    scripted,
    table,
)


def test_a_player_is_found_by_key_and_by_any_form_of_the_name(store, ann):
    assert store.players.by_key("key-ann") == store.players.by_name("ÄNN") == ann
    assert store.players.by_key("key-other") is None
    assert store.players.by_name("Anna") is None


def test_a_known_key_keeps_its_record(store, ann):
    assert store.players.register("key-ann", "Other") == ann


@pytest.mark.parametrize("name", ["a.n.n", DEPARTED])
def test_a_taken_name_is_refused(store, ann, bob, name):
    with pytest.raises(NameTaken):
        store.players.register("key-new", name)
    with pytest.raises(NameTaken):
        store.players.rename(bob.id, name)
    assert store.players.by_key("key-new") is None
    assert store.players.by_key("key-bob") == bob


def test_renaming_frees_the_old_name_and_reaches_old_games(store, ann):
    record(store, table(ann, GUEST), scripted((0, 5, 9)))
    assert store.results.leaderboard().all_time[0].name == "Ann"
    assert store.players.rename(ann.id, "ANN").name == "ANN"
    store.players.rename(ann.id, "Nan")
    assert store.players.by_name("Ann") is None
    assert store.results.leaderboard().all_time[0].name == "Nan"
    assert store.results.past_games(ann.id)[0].names[0] == "Nan"


def test_a_name_is_only_text(store, ann):
    name = "'); DROP TABLE players;--%s"
    assert store.players.register("key'--", name).name == name
    assert store.players.by_name("Ann") == ann


def test_settings_are_kept(store, ann, bob):
    store.players.save_settings(ann.id, Settings(bell=False, ascii=True))
    assert store.players.by_key("key-ann").settings == Settings(bell=False, ascii=True)
    assert store.players.by_key("key-bob").settings == Settings()


def test_linking_moves_the_key_and_drops_the_fresh_record(store, ann, bob):
    assert store.players.link_key(ann.id, "key-bob") == ann
    assert store.players.by_key("key-bob") == ann
    assert store.players.by_name("Bob") is None
    assert store.results.profile(ann.id).keys == 2


def test_a_key_with_no_record_is_added_once(store, ann):
    for key in ("key-laptop", "key-laptop", "key-ann"):
        assert store.players.link_key(ann.id, key) == ann
    assert store.players.fingerprints(ann.id) == ("key-ann", "key-laptop")


def test_the_newest_players_come_first(store, ann, bob):
    assert store.players.newest(1) == [bob]


def test_deleting_leaves_only_a_placeholder(store, ann, bob):
    game_id = record(store, table(ann, bob), scripted((5, 0, 9)))
    assert len(store.results.leaderboard().week) == 2
    store.players.delete(bob.id)

    assert store.players.by_key("key-bob") is None
    assert [standing.name for standing in store.results.leaderboard().week] == ["Ann"]
    assert store.results.replay(game_id, ann.id)[0] == ("Ann", DEPARTED, "Midge")
    assert store.results.past_games(bob.id) == []
    assert "bob" not in dump(store).lower()

    for rows in ("appearances", "members", "standings"):
        assert store.database.rows(f"SELECT * FROM {rows} WHERE player_id = ?", bob.id) == []
    assert store.database.rows("SELECT * FROM rivals") == []

    again = store.players.register("key-bob", "Bob")
    assert again.id > bob.id
    assert store.results.replay(game_id, again.id) is None


def test_a_deleted_record_cannot_be_changed(store, ann, bob):
    store.players.delete(ann.id)
    for call in (
        lambda: store.players.rename(ann.id, "Nan"),
        lambda: store.players.link_key(ann.id, "key-bob"),
        lambda: store.results.profile(ann.id),
    ):
        with pytest.raises(StoreError, match="no longer exists"):
            call()


def test_idle_records_without_games_are_pruned(store, clock):
    names = ("Idle", "Veteran", "Seated", "Regular")
    _, veteran, seated, _ = (store.players.register(name, name) for name in names)
    record(store, table(veteran), scripted((0, 5, 9)))
    store.journal.begin(table(seated), scripted((0, 5, 9))[:1])
    clock.time += 29 * DAY
    store.players.by_key("Regular")
    store.players.register("key-early", "Early")
    assert store.players.by_name("Idle")
    clock.time += 2 * DAY
    store.players.register("key-late", "Late")
    assert [name for name in names if not store.players.by_name(name)] == ["Idle"]


def test_minting_keys_cannot_grow_the_file_without_end(store, ann, monkeypatch):
    monkeypatch.setattr(players, "MAX_NEWCOMERS", 5)
    record(store, table(ann), scripted((0, 5, 9)))
    for number in range(30):
        store.players.register(f"key-{number}", f"Minted {number}")
    assert [n for n in range(30) if store.players.by_key(f"key-{n}")] == [25, 26, 27, 28, 29]
    assert store.players.by_key("key-ann") == ann


def test_a_full_disk_refuses_a_registration_whole(store):
    with full_disk(store), pytest.raises(StoreError, match="disk is full"):
        for number in range(1000):
            store.players.register(f"key-{number}", f"Name {number}")
    assert store.players.by_name(f"Name {number}") is None


def test_a_failing_disk_refuses_changes_but_not_logins(store, ann, clock):
    clock.time += 2 * DAY
    with dead_disk(store):
        for call in (
            lambda: store.players.rename(ann.id, "Nan"),
            lambda: store.players.save_settings(ann.id, Settings(bell=False)),
            lambda: store.players.link_key(ann.id, "key-laptop"),
            lambda: store.players.delete(ann.id),
        ):
            with pytest.raises(StoreError, match="could not save"):
                call()
        assert store.players.by_key("key-ann") == ann
