import pytest

from tests.ui.table.scenes import PINNED


@pytest.mark.parametrize("name", PINNED)
def test_screen(name, rig, snapshot, monkeypatch):
    monkeypatch.setattr("server.hub.codes.new_secret", lambda: "bcdf-2345")
    assert PINNED[name](rig).text == snapshot
