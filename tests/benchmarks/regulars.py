"""Line-mode players who play game after game under one code, and come back after every restart."""

import asyncio
import re
from contextlib import suppress

from tests.benchmarks.visits import FAILURES
from tests.plain.listener import ASKS_FOR_ENTER
from tests.support.client import connect, new_key


class Group:
    """Its first player is a guest. It starts a game or a party when all are in the waiting room."""

    def __init__(self, code, size):
        self.code = code
        self.regulars = [Regular(f"{code}-{n + 2}", self, is_guest=n == 0) for n in range(size)]
        self.waiting = set()

    def is_waiting(self, regular):
        self.waiting.add(regular)
        if len(self.waiting) == len(self.regulars):
            self.waiting.clear()
            for each in self.regulars:  # Only the host is obeyed.
                each.send("length short\nparty 5\nstart")


class Regular:
    def __init__(self, name, group, is_guest):
        self.name, self.group = name, group
        self.key = None if is_guest else new_key()
        self.rejoin_code = None
        self.heard = []
        """The lines of the latest visit."""
        self.arrived = asyncio.Event()
        self._process = None
        self._may_try = True

    def send(self, line):
        with suppress(BrokenPipeError):
            self._process.stdin.write(f"{line}\n")

    def stop_trying(self):
        self._may_try = False

    def visit(self, port, rng):
        """Ends when the server does."""
        self.heard, self._may_try = [], True
        self.arrived.clear()
        self.group.waiting.clear()
        return self._keep_trying(port, rng)

    async def _keep_trying(self, port, rng):
        while self._may_try and not self.heard:
            with suppress(*FAILURES):
                async with await connect(port, self.name, self.key) as connection:
                    self._process = await connection.create_process("plain")
                    async for line in self._process.stdout:
                        self._hear(line.strip("\a\n"), rng)
            await asyncio.sleep(0.02)

    def _hear(self, line, rng):
        self.heard.append(line)
        if len(self.heard) > 1:
            self.arrived.set()
        if re.search(ASKS_FOR_ENTER, line):
            asyncio.get_running_loop().call_later(rng.uniform(0, 0.05), self.send, "")
        elif line.startswith("Lobby.") and self.rejoin_code:
            self.send(f"rejoin {self.rejoin_code}")
        elif line.startswith(("Lobby.", "No seat is kept")):
            self.rejoin_code = None
            self.send(f"join {self.group.code}")
        elif line.startswith(f"Table {self.group.code}."):
            self.send("invite") if self.key is None else self.group.is_waiting(self)
        elif code := re.match(r"If you are cut off: .* (\S+)$", line):
            if code[1] != self.rejoin_code:
                self.rejoin_code = code[1]
                self.group.is_waiting(self)
        elif line.startswith("Type rematch"):
            self.rejoin_code = None
            self.send("leave")
