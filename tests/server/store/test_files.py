import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from server.store import Store, StoreError, backup, schema
from tests.server.store.support import GUEST, dead_disk, flat, played, record, table

GAME = played()

WRITER = """
import sys
from pathlib import Path
from server.store import Store
from tests.server.store.support import GUEST, played, table

store = Store.open(Path(sys.argv[1]))
game_id = store.journal.begin(table(GUEST), played()[0])
for count, batch in enumerate(played()[1:-1], 2):
    store.journal.append(game_id, batch)
    print(count, flush=True)
input()
"""


@pytest.fixture
def data(tmp_path):
    """A closed data directory with one player and one finished game."""
    data = tmp_path / "odd ?#% name" / "data"
    with opened(data) as store:
        record(store, table(store.players.register("key-ann", "Ann"), GUEST), flat(GAME))
    return data


@pytest.fixture
def killed(data, pytestconfig):
    """Kills a process that is writing a game, and gives the batches it was seen to write."""
    command = [sys.executable, "-c", WRITER, data]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=pytestconfig.rootpath) as writer:
        try:
            seen = [int(writer.stdout.readline()) for _ in range(50)][-1]
            with pytest.raises(StoreError, match="Another server"):
                Store.open(data)
        finally:
            writer.send_signal(signal.SIGKILL)
    return GAME[:seen]


def opened(data):
    return closing(Store.open(data))


def alter(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def overwrite(path, offset, content):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(content)


def test_one_private_file_holds_everything(data):
    assert [file.name for file in data.iterdir()] == ["moth.db"]
    with opened(data) as store:
        assert store.results.leaderboard().all_time[0].name == "Ann"
        assert {file.stat().st_mode & 0o777 for file in data.iterdir()} == {0o600}
    assert data.stat().st_mode & 0o777 == 0o700


def test_a_second_store_is_refused_and_does_the_first_no_harm(data):
    with opened(data) as store:
        with pytest.raises(StoreError, match="Another server"):
            Store.open(data)
        assert store.players.register("key-bob", "Bob").name == "Bob"


def test_a_killed_process_loses_no_move_and_leaves_no_lock(data, killed):
    with opened(data) as store:
        (game,) = store.journal.running()
    assert len(game.events) >= len(flat(killed))
    assert game.events == flat(GAME)[: len(game.events)]


def test_a_deleted_record_leaves_the_files_while_the_server_runs(data):
    def traces():
        stored = b"".join(file.read_bytes() for file in data.iterdir())
        return [trace for trace in (b"Zebedee", b"zebedee", b"key-zeb") if trace in stored]

    with opened(data) as store:
        player = store.players.register("key-zeb", "Zebedee")
        record(store, table(player, GUEST), flat(GAME))
    with opened(data) as store:
        record(store, table(player, GUEST), flat(GAME))
        assert len(traces()) == 3
        store.players.delete(player.id)
        give_up_at = time.monotonic() + 20
        while traces() and time.monotonic() < give_up_at:
            time.sleep(0.02)
        assert traces() == []


def test_closing_writes_what_was_waiting(data):
    with opened(data) as store:
        game_id = store.journal.begin(table(GUEST), GAME[0])
        with dead_disk(store):
            store.journal.append(game_id, GAME[1])
    with opened(data) as store:
        assert store.journal.running()[0].events == flat(GAME[:2])


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: alter(path, "PRAGMA user_version = 99"), "newer release"),
        (lambda path: alter(path, "PRAGMA application_id = 7"), "not a Cheating Moth"),
        (lambda path: alter(path, "DROP TABLE keys"), "damaged"),
        (lambda path: path.write_text("not a database\n" * 100), "damaged"),
        (lambda path: path.write_text("x"), "damaged"),
        (lambda path: os.truncate(path, 20_000), "damaged"),
        (lambda path: overwrite(path, 3 * 4096, b"\xff" * 4096), "damaged"),
    ],
)
def test_an_unusable_file_is_refused_and_untouched(data, tmp_path, spoil, message):
    path = data / "moth.db"
    spoil(path)
    before = path.read_bytes()
    for attempt in (Store.open, Store.open, lambda data: backup(data, tmp_path / "copy")):
        with pytest.raises(StoreError, match=message) as refusal:
            attempt(data)
        assert "\n" not in str(refusal.value)
    assert path.read_bytes() == before
    assert not (tmp_path / "copy").exists()


def test_a_killed_newer_release_keeps_its_log_too(data, killed, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", ())
    files = data / "moth.db", data / "moth.db-wal"
    before = [file.read_bytes() for file in files]
    with pytest.raises(StoreError, match="newer release"):
        Store.open(data)
    assert [file.read_bytes() for file in files] == before


def test_a_data_directory_that_is_a_file_is_refused(data):
    with pytest.raises(StoreError, match="Could not open"):
        Store.open(data / "moth.db")


def test_a_migration_runs_once(data, monkeypatch):
    steps = (*schema.MIGRATIONS, "UPDATE players SET name = name || '!'")
    monkeypatch.setattr(schema, "MIGRATIONS", steps)
    for _ in range(2):
        with opened(data) as store:
            assert store.players.by_key("key-ann").name == "Ann!"


def test_a_failed_migration_changes_nothing(data, monkeypatch):
    before = (data / "moth.db").read_bytes()
    steps = (*schema.MIGRATIONS, "DELETE FROM players", "DELETE FROM nowhere")
    monkeypatch.setattr(schema, "MIGRATIONS", steps)
    with pytest.raises(StoreError, match="nowhere"):
        Store.open(data)
    assert (data / "moth.db").read_bytes() == before


def test_a_backup_taken_while_serving_restores(data, tmp_path):
    copy = tmp_path / "moth.db"
    with opened(data) as store:
        game_id = store.journal.begin(table(GUEST), GAME[0])
        with store.database.transaction():
            store.database.run("DELETE FROM players")
            backup(data, copy)
        store.journal.append(game_id, GAME[1])
        assert store.journal.running()[0].events == flat(GAME[:2])
    assert copy.stat().st_mode & 0o777 == 0o600
    with opened(tmp_path) as restored:
        assert restored.players.by_name("Ann")
        assert restored.journal.running()[0].events == GAME[0]


def test_a_backup_overwrites_nothing_and_invents_nothing(data, tmp_path):
    target = tmp_path / "precious"
    target.write_text("precious")
    with pytest.raises(StoreError, match="already exists"):
        backup(data, target)
    with pytest.raises(StoreError, match="nothing to back up"):
        backup(tmp_path / "nowhere", tmp_path / "copy")
    with pytest.raises(StoreError, match="Could not back up"):
        backup(data, tmp_path / "nowhere" / "copy")
    assert target.read_text() == "precious"


def test_a_start_on_a_full_disk_names_the_cause(data, monkeypatch):
    def fail(path):
        raise sqlite3.OperationalError("disk I/O error")

    monkeypatch.setattr(schema, "vet", fail)
    with pytest.raises(StoreError, match=r"db: disk I/O error\.$"):
        Store.open(data)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=0))
    with pytest.raises(StoreError, match="the disk is full"):
        Store.open(data)
