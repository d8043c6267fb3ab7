"""A slow link on loopback. Arguments: the server's port, the round trip and the jitter in ms."""

import asyncio
import selectors
import sys
from collections import deque
from random import uniform


class _End(asyncio.Protocol):
    """Passes what it reads to its peer, late but in order. None stands for the close."""

    def __init__(self, delay):
        self.peer = self.transport = None
        self._delay = delay
        self._loop = asyncio.get_running_loop()
        self._queue = deque()

    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        self._queue.append((self._loop.time() + self._delay(), data))
        if len(self._queue) == 1:
            self._loop.call_at(self._queue[0][0], self._deliver)

    def connection_lost(self, exc):
        self.data_received(None)

    def _deliver(self):
        _, data = self._queue.popleft()
        if data is None:
            self.peer.transport.close()
        elif not self.peer.transport.is_closing():
            self.peer.transport.write(data)
        if self._queue:
            self._loop.call_at(self._queue[0][0], self._deliver)


class _ClientEnd(_End):
    def __init__(self, delay, port):
        super().__init__(delay)
        self._port = port

    def connection_made(self, transport):
        super().connection_made(transport)
        transport.pause_reading()
        self.peer = _End(self._delay)
        self.peer.peer = self
        self._dialling = asyncio.create_task(self._dial())

    async def _dial(self):
        await self._loop.create_connection(lambda: self.peer, "127.0.0.1", self._port)
        self.transport.resume_reading()


async def main(port, round_trip_ms, jitter_ms):
    def delay():
        return (round_trip_ms / 2 + uniform(0, jitter_ms)) / 1000

    loop = asyncio.get_running_loop()
    server = await loop.create_server(lambda: _ClientEnd(delay, port), "127.0.0.1", 0)
    print("ready", server.sockets[0].getsockname()[1])
    await server.serve_forever()


if __name__ == "__main__":
    # epoll rounds every wait up to a whole millisecond; select does not.
    precise_loop = asyncio.SelectorEventLoop(selectors.SelectSelector())
    precise_loop.run_until_complete(main(*map(int, sys.argv[1:])))
