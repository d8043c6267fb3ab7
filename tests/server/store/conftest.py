import pytest

from server.store import Store
from tests.server.store.support import Clock, time_zone


@pytest.fixture(autouse=True)
def in_utc(monkeypatch):
    with time_zone(monkeypatch, "UTC"):
        yield


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def store(clock):
    store = Store.in_memory(clock)
    yield store
    store.close()


@pytest.fixture
def ann(store):
    return store.players.register("key-ann", "Ann")


@pytest.fixture
def bob(store):
    return store.players.register("key-bob", "Bob")
