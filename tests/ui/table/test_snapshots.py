import pytest

from tests.ui.table.scenes import SCENES


@pytest.mark.parametrize("name", SCENES)
def test_screen(name, rig, snapshot, monkeypatch):
    monkeypatch.setattr("server.hub.codes.new_secret", lambda: "bcdf-2345")
    assert SCENES[name](rig).text == snapshot
