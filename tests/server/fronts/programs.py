"""A program's front on a hub whose clock a test moves."""

import asyncio
import json
from contextlib import suppress

from moth_tui.words.notices import BadInput
from server.fronts.entry import Entry
from server.fronts.program import ProgramFront
from server.hub.people.person import Identity
from server.hub.session import Session

TICK_S = 0.02


def first(view):
    return view["legal"][0]


def wait(view):
    return {"move": "wait"}


class Program:
    """`choose` answers each view after `lag_s`; if it is None, the test does."""

    def __init__(self, club, command, choose=first, name="ann", key=None, lag_s=0):
        self.choose, self.messages, self.remarks = choose, [], ""
        self.sent = []
        self._clock, self.lag_s = club.clock, lag_s
        self.session = Session(club.hub, Identity(name, key, "here", is_program=True))
        Entry.parse_for_program(command.split()).follow(self.session)
        self.front = ProgramFront(self.session, False, self._read, self._remark)
        self.task = asyncio.create_task(self._run())

    def of_type(self, kind):
        return [message for message in self.messages if message["type"] == kind]

    def send(self, data):
        self.sent.append((self._clock.now(), data))
        self.front.receive(data, self._clock.now())

    async def _run(self):
        farewell = ""
        try:
            with suppress(asyncio.CancelledError):
                await self.front.run()
        except BadInput as why:
            farewell = str(why)
        self.front.stop(farewell)
        self.session.disconnect()

    def _read(self, line):
        self.messages.append(message := json.loads(line))
        if message["type"] == "view" and self.choose:
            answer = json.dumps(self.choose(message)).encode() + b"\n"
            self._clock.call_at(self._clock.now() + self.lag_s, lambda: self.send(answer))

    def _remark(self, words):
        self.remarks += words


async def run_for(club, seconds, tick_s=TICK_S):
    for _ in range(round(seconds / tick_s) + 1):
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        club.clock.advance(tick_s)


async def run_until(club, condition, tick_s=TICK_S):
    for _ in range(100_000):
        if condition():
            return
        await run_for(club, 0, tick_s)
    raise AssertionError("it never came true")
