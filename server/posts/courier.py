"""Gets a post to its service, in a process of its own.

Apprise blocks, is slow and large to load, and logs URLs. In a thread it would take turns with the
tables, stay in memory, and could not be stopped when a service hangs.
"""

import asyncio
import sys
from asyncio.subprocess import DEVNULL, PIPE

from server.posts import send
from server.posts.send import Outcome

_AT_ONCE = 2


class Courier:
    def __init__(self, patience_s: float = 20) -> None:
        self._patience_s = patience_s
        self._places = asyncio.Semaphore(_AT_ONCE)

    async def deliver(self, url: str, text: str) -> Outcome:
        async with self._places:
            try:
                status = await self._run(f"{url}\n{text}".encode())
            except (OSError, TimeoutError):
                return Outcome.FAILED
        return Outcome(status) if status in list(Outcome) else Outcome.FAILED

    async def _run(self, message: bytes) -> int | None:
        # The URL is not an argument, since anyone on the machine can read those. -P keeps the
        # working directory out of the module path, and the session keeps Ctrl+C from the process.
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", send.__file__),
            stdin=PIPE,
            stdout=DEVNULL,
            stderr=DEVNULL,
            start_new_session=True,
        )
        try:
            await asyncio.wait_for(process.communicate(message), self._patience_s)
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
        return process.returncode
