import pytest

from tests.ui.pages.scenes import PINNED


@pytest.mark.parametrize("size", [(80, 24), (40, 24)], ids=["80x24", "40x24"])
@pytest.mark.parametrize("name", PINNED)
def test_screen(name, size, rig, snapshot, monkeypatch):
    monkeypatch.setattr("server.hub.codes.new_secret", lambda: "bcdf-2345")
    assert PINNED[name](rig, size=size).text == snapshot
