"""Line mode on an SSH channel."""

import asyncio
from collections.abc import Callable

from server.hub.house import House
from server.hub.visitor import Visitor


class LineFront:
    def __init__(
        self,
        house: House,
        visitor: Visitor,
        has_pty: bool,
        ascii: bool,
        send: Callable[[str], None],
    ) -> None:
        self._done: asyncio.Future[str] = asyncio.get_running_loop().create_future()

    async def run(self) -> str:
        raise NotImplementedError

    def receive(self, data: bytes, at: float) -> None:
        raise NotImplementedError

    def resize(self, columns: int, rows: int) -> None:
        """Lines are the terminal's to wrap."""

    def stop(self) -> str:
        return ""
