"""Debian's Firefox and WebKit, which Playwright cannot drive, through the WebDriver protocols."""

import asyncio
import itertools
import json
import os
import re
import shutil
import signal
import socket
from contextlib import asynccontextmanager, suppress

import aiohttp

from tests.support.browser import Reader
from tests.support.client import PATIENCE_S
from tests.support.servers import eventually

_KEYS = {"Enter": "\ue007", "Space": " ", "Control": "\ue009"}


class DrivenTab(Reader):
    """A subclass has `goto`, `evaluate` and `_perform`, which takes WebDriver's actions."""

    has_touch = False

    async def press(self, chord):
        """As in "Enter" or "Control+v"."""
        keys = [_KEYS.get(key, key) for key in chord.split("+")]
        downs = [{"type": "keyDown", "value": key} for key in keys]
        ups = [{"type": "keyUp", "value": key} for key in reversed(keys)]
        await self._perform({"type": "key", "id": "keys", "actions": downs + ups})

    async def click(self, x, y):
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        await self._perform({"type": "pointer", "id": "mouse", "actions": steps})


class _Firefox(DrivenTab):
    """WebDriver BiDi, which Firefox serves by itself."""

    def __init__(self, websocket):
        self._websocket, self._ids = websocket, itertools.count()

    async def begin(self):
        await self._call("session.new", capabilities={})
        self._context = (await self._call("browsingContext.create", type="tab"))["context"]

    async def goto(self, url):
        await self._call(
            "browsingContext.navigate", context=self._context, url=url, wait="complete"
        )

    async def evaluate(self, function):
        answer = await self._call(
            "script.evaluate",
            expression=f"(async () => JSON.stringify(await ({function})() ?? null))()",
            target={"context": self._context},
            awaitPromise=True,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    async def _perform(self, actions):
        await self._call("input.performActions", context=self._context, actions=[actions])

    async def _call(self, method, **params):
        call_id = next(self._ids)
        await self._websocket.send_json({"id": call_id, "method": method, "params": params})
        while (answer := await self._websocket.receive_json(timeout=PATIENCE_S))["id"] != call_id:
            pass  # This is the answer to a call that was cancelled.
        assert answer["type"] == "success", answer
        return answer["result"]


class _WebKit(DrivenTab):
    """Classic WebDriver, through WebKitWebDriver."""

    def __init__(self, http, url):
        self._http, self._url = http, f"{url}/session"

    async def begin(self):
        self._url += "/" + (await self._call("", capabilities={}))["sessionId"]
        await self._call("/window/rect", width=1280, height=800)

    async def goto(self, url):
        await self._call("/url", url=url)

    async def evaluate(self, function):
        return await self._call("/execute/sync", script=f"return ({function})()", args=[])

    async def _perform(self, actions):
        await self._call("/actions", actions=[actions])

    async def _call(self, path, **body):
        async with self._http.post(self._url + path, json=body) as response:
            answer = await response.json()
        assert response.ok, answer
        return answer["value"]


@asynccontextmanager
async def firefox(directory):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "Install Firefox."
    (profile := directory / "profile").mkdir()
    command = program, "--headless", "--profile", profile, "--remote-debugging-port", "0"
    async with _running(directory, *command) as log, aiohttp.ClientSession() as http:
        await eventually(lambda: "listening on ws://" in log.read_text())
        url = re.search(r"ws://\S+", log.read_text())[0]
        async with http.ws_connect(f"{url}/session") as websocket:
            tab = _Firefox(websocket)
            await tab.begin()
            yield tab


@asynccontextmanager
async def webkit(directory):
    """It has no headless mode, so it gets a display of its own."""
    assert shutil.which("WebKitWebDriver"), "Install webkit2gtk-driver."
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    display = "Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"
    async with _running(directory, *display) as log:
        await eventually(lambda: re.search(r"(?m)^\d+$", log.read_text()))
        number = re.search(r"(?m)^\d+$", log.read_text())[0]
        driver = _running(directory, "WebKitWebDriver", f"--port={port}", DISPLAY=f":{number}")
        async with driver, aiohttp.ClientSession() as http:
            await eventually(lambda: _is_listening(port))
            tab = _WebKit(http, f"http://127.0.0.1:{port}")
            await tab.begin()
            yield tab


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@asynccontextmanager
async def _running(directory, *command, **variables):
    """Gives its log. It keeps its files in `directory`, and its children end with it."""
    log = directory / f"{command[0].rpartition('/')[2]}.log"
    homes = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"), str(directory))
    with log.open("wb") as output:
        process = await asyncio.create_subprocess_exec(
            *command,
            stdout=output,
            stderr=output,
            env=os.environ | homes | variables,
            start_new_session=True,
        )
    try:
        yield log
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        await process.wait()
