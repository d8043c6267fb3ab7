"""One SSH session with a light screen. Its times are taken before any parsing."""

import asyncio
from time import monotonic

import asyncssh

from tests.benchmarks.screen import USUAL
from tests.benchmarks.wording import WordedScreen
from tests.support.client import connect, new_key

PATIENCE_S = 60


class Player(asyncssh.SSHClientSession):
    def __init__(self, name, key=None, guest=False, size=USUAL, language="en"):
        self.name = name
        self.key = None if guest else key or new_key()
        self.language = language
        self.screen = WordedScreen(size, language)
        self.size = size
        self.received = 0
        self.first_frame_s = None
        self.closed = False
        self.connection = self.channel = None
        self.on_frame = lambda player, at, size: None
        self._began = None
        self._settled = asyncio.Event()

    async def enter(self, port, command=None):
        """Returns once the first frame is whole."""
        self._began = monotonic()
        async with asyncio.timeout(PATIENCE_S):
            self.connection = await connect(port, self.name, self.key)
            self.logged_in()
            self.channel, _ = await self.connection.create_session(
                lambda: self,
                command,
                term_type="xterm-256color",
                term_size=self.size,
                env={"COLORTERM": "truecolor", "LANG": f"{self.language}.UTF-8"},
                encoding=None,
            )
            await self._settled.wait()
        if self.closed:
            raise ConnectionError(f"{self.name} was turned away:\n{self.screen}")
        return self

    def logged_in(self):
        pass

    def data_received(self, data, datatype):
        at = monotonic()
        self.received += len(data)
        self.screen.feed(data)
        if self.first_frame_s is None and self.screen.is_drawn:
            self.first_frame_s = at - self._began
            self._settled.set()
        self.on_frame(self, at, len(data))

    def connection_lost(self, exc):
        self.closed = True
        self._settled.set()

    def press(self, keys):
        if not self.closed and not self.channel.is_closing():
            self.channel.write(keys.encode())

    def drop(self):
        self.closed = True
        if self.connection is not None:
            self.connection.abort()
