"""The built wheel with nothing but its own dependencies, on the Python named in PYTHON."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from moth_tui.language import LANGUAGES
from tests.server.ssh.support import LOBBY
from tests.support.client import ENTER, new_key
from tests.support.servers import real_server
from tests.support.web import WebClient

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The path of its `moth`."""
    place = tmp_path_factory.mktemp("wheel")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(place), versions=["standard"])
    python = os.environ.get("PYTHON", sys.executable)
    subprocess.run([python, "-m", "venv", place / "venv"], check=True)
    subprocess.run([place / "venv/bin/pip", "install", "--quiet", wheel], check=True)
    return str(place / "venv/bin/moth")


@pytest.fixture
async def server(installed, tmp_path, monkeypatch):
    monkeypatch.setattr("tests.support.servers.MOTH", installed)
    async with real_server(tmp_path, "--web-port", "0", "--speed", "20") as running:
        yield running
    assert "Traceback" not in (log := running.log.read_text()) and " ERROR " not in log


async def test_a_game_is_played_over_ssh_and_recorded(server):
    ann = await server.visit("ann", "join lunch", key=new_key())
    await ann.sees("Start the game")
    await ann.looks()
    ann.send(ENTER)
    await ann.play_to_the_end()
    assert "ann" in (await server.run("results lunch")).stdout


async def test_a_browser_is_spoken_to_in_every_language(server):
    assert len(LANGUAGES) > 1
    for language in LANGUAGES:
        client = await WebClient.open(server.url, f"p{language}", language=language)
        await client.told("words", language=language)
        await client.sees(f"p{language}")
        assert (LOBBY in client.text) == (language == "en")
        client.send("\x03")
        await client.running
