"""Line-mode players who keep to a habit, and come back after every restart."""

import asyncio
import re
from contextlib import suppress
from itertools import count

from tests.benchmarks.visits import FAILURES
from tests.plain.listener import ASKS_FOR_ENTER
from tests.support.client import connect, new_key


class Visitor:
    """Answers whatever a game asks with Enter. A subclass says what else they do."""

    def __init__(self, name, is_guest=False):
        self.name = name
        self.key = None if is_guest else new_key()
        self.heard = []
        """The lines of the latest visit."""
        self.arrived = asyncio.Event()
        self._process = None
        self._may_try = True

    def answer(self, line):
        raise NotImplementedError

    def send(self, line):
        with suppress(BrokenPipeError):
            self._process.stdin.write(f"{line}\n")

    def stop_trying(self):
        self._may_try = False

    def visit(self, port, rng):
        """Ends when the server does."""
        self.heard, self._may_try = [], True
        self.arrived.clear()
        return self._keep_trying(port, rng)

    def command(self):
        return "plain"

    async def _keep_trying(self, port, rng):
        while self._may_try and not self.heard:
            with suppress(*FAILURES):
                async with await connect(port, self.name, self.key) as connection:
                    self._process = await connection.create_process(self.command())
                    async for line in self._process.stdout:
                        self._hear(line.strip("\a\n"), rng)
            await asyncio.sleep(0.02)

    def _hear(self, line, rng):
        self.heard.append(line)
        if len(self.heard) > 1:
            self.arrived.set()
        if re.search(ASKS_FOR_ENTER, line):
            asyncio.get_running_loop().call_later(rng.uniform(0, 0.05), self.send, "")
        else:
            self.answer(line)


class Group:
    """Its last player is a guest. It plays game after game, or party after party."""

    def __init__(self, code, size):
        self.code = code
        self.regulars = [Regular(f"{code}-{n + 2}", self, n == size - 1) for n in range(size)]
        self._waiting = set()

    def is_waiting(self, regular):
        self._waiting.add(regular)
        if len(self._waiting) == len(self.regulars):
            self._waiting.clear()
            for each in self.regulars:  # Only the host is obeyed.
                each.send("length short\nparty 5\nstart")

    def has_result(self, regular):
        regular.send("rematch")


class Scheduled(Group):
    """It leaves each start to the room's schedule."""

    def __init__(self, code, size):
        self.code = code
        self.regulars = [Regular(f"{code}-{n + 2}", self, is_guest=False) for n in range(size)]

    def is_waiting(self, regular):
        pass

    def has_result(self, regular):
        regular.send("leave")


class Chatting(Group):
    """It stays in the waiting room, and each says something new on every visit."""

    _numbers = count()

    def is_waiting(self, regular):
        regular.send(f"say remark {next(self._numbers)}")


class Regular(Visitor):
    def __init__(self, name, group, is_guest):
        super().__init__(name, is_guest)
        self.group = group
        self.rejoin_code = None

    def answer(self, line):
        if line.startswith("Lobby."):
            self.send(
                f"rejoin {self.rejoin_code}" if self.rejoin_code else f"join {self.group.code}"
            )
        elif line.startswith(f"Table {self.group.code}.") and self.key:
            self.group.is_waiting(self)
        elif code := re.match(r"If you are cut off: .* (\S+)$", line):
            self.rejoin_code = code[1]
            self.group.is_waiting(self)
        elif line.startswith("Type rematch to play"):
            self.group.has_result(self)


class Keeper(Visitor):
    """Stays in the lobby with a link code, until a twin takes their place."""

    def visit(self, port, rng):
        self.link_code = asyncio.get_running_loop().create_future()
        return super().visit(port, rng)

    def answer(self, line):
        if line.startswith("Lobby."):
            self.send("link")
        elif code := re.search(r"type: link (\S+)$", line):
            self.link_code.set_result(code[1])


class Twin(Visitor):
    """A new key plays the daily deal and is then merged into the keeper, and so on for ever."""

    def __init__(self, keeper):
        self.keeper = keeper
        self._numbers = count(2)
        super().__init__(None)
        self.start_afresh()

    def start_afresh(self):
        self.name, self.key = f"{self.keeper.name}-{next(self._numbers)}", new_key()
        self.has_played = False

    def command(self):
        return "plain" if self.has_played else "plain daily"

    def answer(self, line):
        if line == "Enter deals.":
            self.send("")
        elif line.startswith(("Type rematch to play", "Enter deals, for practice")):
            self.has_played = True
            self.send("leave")
        elif line.startswith("Lobby."):
            self.keeper.link_code.add_done_callback(lambda code: self.send(f"link {code.result()}"))
        elif line.endswith("Answer yes or no."):
            self.send("yes")
