"""A player in line mode: a real SSH session, read a line at a time."""

import re

from tests.support.deals import UNHURRIED, deal

ASKS_FOR_ENTER = r"SLAP!|RACE!|Enter (plays|draws|gives|passes|goes on)"


class Listener:
    def __init__(self, client):
        self.client = client
        self._heard = 0

    @property
    def raw(self):
        return bytes(self.client.raw)

    @property
    def text(self):
        return self.raw.decode(errors="replace").replace("\r\n", "\n").replace("\a", "")

    def send(self, keys):
        self.client.send(keys)

    async def hears(self, pattern):
        """The next match, after all that was heard before."""
        search = re.compile(pattern, re.MULTILINE).search
        match = await self.client.until(lambda: search(self.text, self._heard))
        self._heard = match.end()
        return match

    async def asks(self, line, answer):
        self.send(f"{line}\n")
        return await self.hears(answer)

    async def so_far(self):
        """What was said since the last match, once all that was sent has been obeyed."""
        start = self._heard
        marker = await self.asks("ascii", r"^(ascii\n)?Ascii (on|off)\.\n")
        return self.text[start : marker.start()]

    async def presses_enter_to_the_end(self, enter):
        while (await self.hears(f"{ASKS_FOR_ENTER}|Final scores"))[0] != "Final scores":
            self.send(enter)


async def visit(server, name="ann", command="", pty=False, **options):
    term = "xterm" if pty else None
    listener = Listener(await server.visit(name, f"plain {command}", term=term, **options))
    await listener.hears(r"^Cheating Moth\. You are .*\n")
    return listener


async def seated(server, *hands, pty=False, **setup):
    """Players ann, bo and cleo at table lunch, with these hands."""
    players = [await visit(server, name, "join lunch", pty) for name in ("ann", "bo", "cleo")]
    deal(server.hub.rooms.open["lunch"], *hands, **{"options": UNHURRIED, **setup})
    for player in players:
        await player.hears(r"^Your hand: .*\n")
    return players
