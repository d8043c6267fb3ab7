import pytest

from tests.ui.pages.scenes import PINNED


@pytest.mark.parametrize("name", PINNED)
def test_screen(name, rig, snapshot, monkeypatch):
    monkeypatch.setattr("server.hub.codes.new_secret", lambda: "bcdf-2345")
    assert PINNED[name](rig).text == snapshot
