import pytest

from server.hub.tables.handle import TableHandle
from tests.support.browser import DESKTOP, Tab, chromium
from tests.support.web import inside_web_server


@pytest.fixture
async def browser():
    async with chromium() as launched:
        yield launched


@pytest.fixture
def speed():
    """So slow that a game stands still while a test looks at it, unless the test asks for more."""
    return 0.1


@pytest.fixture
async def server(tmp_path, speed):
    async with inside_web_server(tmp_path, speed=speed) as running:
        yield running


@pytest.fixture
async def open_tab(server, browser):
    """Whatever a test does, no script may fail, and no page may ask another site for anything."""
    tabs = []

    async def open_one(path="/", name=None, device=DESKTOP, **options):
        tabs.append(await Tab.open(browser, server.url + path, name, device, **options))
        return tabs[-1]

    yield open_one
    for tab in tabs:
        assert tab.problems == []
        assert all(url.startswith(f"{server.url}/") for url in tab.requests)


@pytest.fixture
def movers(monkeypatch):
    """The names of those who made a move themselves, since a bot would cover for anyone else."""
    names, move = set(), TableHandle.move

    def note(handle, made):
        seat = handle.seat
        name = None if seat is None else handle.info.seats[seat].name
        if (rejection := move(handle, made)) is None:
            names.add(name)
        return rejection

    monkeypatch.setattr(TableHandle, "move", note)
    return names
