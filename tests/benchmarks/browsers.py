"""Players who come over the WebSocket, as the page does. They draw nothing: see drawing.py."""

import asyncio
from time import monotonic

import aiohttp

from server.web import cookie
from tests.benchmarks.player import PATIENCE_S, Player
from tests.benchmarks.racers import Racer
from tests.support.web import open_socket

WEB = ("--web-port", 0)


class WebPlayer(Player):
    _running = None

    async def enter(self, port, command=None):
        self._began, self._keys = monotonic(), asyncio.Queue()
        self._running = asyncio.create_task(self._run(port, command or ""))
        async with asyncio.timeout(PATIENCE_S):
            await self._settled.wait()
        if self.closed:
            raise ConnectionError(f"{self.name} was turned away:\n{self.screen}")
        return self

    def press(self, keys):
        self._keys.put_nowait(keys.encode())

    def drop(self):
        if self._running is not None and not self.closed:
            self._running.cancel()
        self.closed = True

    async def _run(self, port, command):
        columns, rows = self.size
        hello = {"type": "hello", "name": self.name, "columns": columns, "rows": rows}
        try:
            async with aiohttp.ClientSession() as http, asyncio.TaskGroup() as group:
                socket = await open_socket(http, f"http://127.0.0.1:{port}", cookie.new_secret())
                await socket.send_json(hello | {"path": "/" + command.replace(" ", "/")})
                typing = group.create_task(self._type(socket))
                async for frame in socket:
                    if frame.type is aiohttp.WSMsgType.BINARY:
                        self.data_received(frame.data, None)
                typing.cancel()
        finally:
            self.connection_lost(None)

    async def _type(self, socket):
        while True:
            await socket.send_bytes(await self._keys.get())


class WebRacer(WebPlayer, Racer):
    pass
