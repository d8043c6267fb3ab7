from contextlib import closing

import pytest

from server.store import Store, flusher, schema
from server.store.database import LOG_BYTES
from tests.server.store.support import GUEST, flat, played, record, table


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setattr(flusher, "LOOK_EVERY_S", 3600)
    with closing(Store.open(tmp_path)) as store:
        yield store


@pytest.fixture
def by_hand(store, tmp_path):
    with closing(flusher.Flusher(tmp_path / "moth.db", store.database)) as by_hand:
        yield by_hand


def grow_log(store, log, size):
    while log.stat().st_size <= size:
        record(store, table(GUEST), flat(played()))


def test_only_the_flusher_checkpoints_and_the_log_shrinks_again(store, by_hand, tmp_path):
    path, log = tmp_path / "moth.db", tmp_path / "moth.db-wal"
    for size in (2 * LOG_BYTES, LOG_BYTES):
        before = path.read_bytes()
        grow_log(store, log, size)
        assert path.read_bytes() == before
        by_hand.flush()
        assert path.read_bytes() != before
        assert log.stat().st_size == LOG_BYTES
    before = path.read_bytes()
    record(store, table(GUEST), flat(played()))
    by_hand.flush()
    assert path.read_bytes() == before


def test_a_checkpoint_never_runs_beside_a_write(store, tmp_path, monkeypatch):
    held, connect = [], flusher.connect

    def traced(path):
        connection = connect(path)
        connection.set_trace_callback(lambda sql: held.append(store.database.write_lock.locked()))
        return connection

    monkeypatch.setattr(flusher, "connect", traced)
    with closing(flusher.Flusher(tmp_path / "moth.db", store.database)) as traced_flusher:
        traced_flusher.start()
        grow_log(store, tmp_path / "moth.db-wal", LOG_BYTES)
        traced_flusher.flush()
    assert held == [True] * 4
    with store.database.transaction():
        assert store.database.write_lock.locked()


def test_a_reader_only_puts_the_checkpoint_off(store, by_hand, tmp_path, caplog):
    log = tmp_path / "moth.db-wal"
    with schema.read_only(tmp_path / "moth.db") as reader:
        reader.executescript("BEGIN; SELECT * FROM games")
        grow_log(store, log, LOG_BYTES)
        by_hand.flush()
        assert log.stat().st_size > LOG_BYTES
    record(store, table(GUEST), flat(played()))
    by_hand.flush()
    assert (log.stat().st_size, caplog.text) == (LOG_BYTES, "")
