"""Real apps at one hub on a fake clock, each writing to a terminal that pyte emulates.

The rig runs an event loop of its own between a test's steps, so that tests read as plain scripts.
"""

import asyncio
import json
import re
from collections import defaultdict
from functools import partial
from itertools import product

import pyte
from msgspec.structs import replace
from textual import events
from textual.geometry import Size

from moth_tui.contract.terminal import Terminal
from moth_tui.contract.values import Invitation
from moth_tui.ui.app import MothApp
from moth_tui.ui.canvas.key_parser import KeyParser
from moth_tui.ui.canvas.pane import control_in
from moth_tui.ui.press_guard import PressGuard
from server.fronts.screen import ConnectionDriver
from server.hub.hub import Hub
from server.hub.people.person import Identity
from server.hub.services import Services
from server.hub.session import Session
from server.limits import Limits
from server.store import Store
from tests.support.clock import FakeClock
from tests.support.deals import deal

PHONE = Terminal(is_browser=True, is_touch=True)
LAYOUTS = {
    "desk": ((80, 24), Terminal()),
    "large": ((120, 36), Terminal()),
    "upright": ((42, 28), PHONE),
    "sideways": ((80, 20), PHONE),
}
NAMES = ("ann", "bo", "cleo", "dev", "eve")
_SEQUENCES = {
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "home": "\x1b[H",
    "end": "\x1b[F",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    "enter": "\r",
    "tab": "\t",
    "escape": "\x1b",
    "backspace": "\x7f",
    "ctrl+c": "\x03",
    "ctrl+l": "\x0c",
    "ctrl+u": "\x15",
}


def as_seen(cell):
    return cell._replace(fg="", bold=False) if cell.data == " " else cell


class Player:
    def __init__(self, rig, session, size, terminal):
        self.session = session
        self.size = Size(*size)
        self.written = []
        """Each write of the app's, in order."""
        self.is_hasty = False
        """If not, each press is taken as made after a good look, though the clock stands still."""
        self._rig = rig
        self._screen = pyte.Screen(*size)
        self._stream = pyte.Stream(self._screen)
        self._fed = 0
        self._parser = KeyParser()
        rig.run(self._start(terminal))

    async def _start(self, terminal):
        self.app = MothApp(self.session, terminal, partial(ConnectionDriver, self.written.append))
        self.running = asyncio.ensure_future(self.app.run_async(size=self.size))
        await asyncio.wait((self.running, self.app.shown), return_when=asyncio.FIRST_COMPLETED)

    @property
    def screen(self):
        self._rig.settle()
        self._stream.feed("".join(self.written[self._fed :]))
        self._fed = len(self.written)
        return self._screen

    @property
    def text(self):
        buffer, columns = self.screen.buffer, range(self.size.width)
        lines = ("".join([buffer[y][x].data for x in columns]) for y in range(self.size.height))
        return "\n".join(line.rstrip() for line in lines)

    @property
    def cells(self):
        """With their colours."""
        buffer, columns = self.screen.buffer, range(self.size.width)
        return [[as_seen(buffer[y][x]) for x in columns] for y in range(self.size.height)]

    @property
    def hints(self):
        return self.text.split("\n")[-1]

    @property
    def bells(self):
        self._rig.settle()
        return re.sub("\x1b].*?\a", "", "".join(self.written)).count("\a")

    @property
    def navigator(self):
        self._rig.settle()
        return self.app._navigator

    @property
    def page(self):
        return self.navigator._page

    def told(self, topic):
        """What a browser's page has been told under this key, in order."""
        self._rig.settle()
        messages = map(json.loads, re.findall("\x1b]7770;(.*?)\a", "".join(self.written)))
        return [message[topic] for message in messages if topic in message]

    @property
    def view(self):
        return self.session.table.view

    def press(self, *keys):
        """Each is a key's name, or characters to type."""
        for key in keys:
            for sequence in [_SEQUENCES[key]] if key in _SEQUENCES else key:
                self.send(sequence)

    def send(self, sequence):
        """As a terminal would, in one packet."""
        for message in self._parser.keys(sequence) + self._parser.give_up():
            self.post(message)

    def post(self, message):
        self._rig.settle()
        if not self.is_hasty:
            self.take_a_look()
        message.time = self.session.seconds()
        self._rig.run(self._take(message))
        self._rig.settle()

    def take_a_look(self):
        navigator = self.app._navigator
        if (guard := getattr(navigator, "_guard", None)) and guard.shown:
            navigator._guard = PressGuard()
            navigator._guard.show(guard.shown, 0)

    async def _take(self, message):
        self.app.take_input(message)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.size = Size(columns, rows)
        self.app.post_message(events.Resize(self.size, self.size))
        self._rig.settle()

    def become(self, size, terminal):
        """Another kind of device, so that a scene which is slow to stage serves for all."""
        self.navigator._detected = terminal
        self.navigator._adopt_settings()
        self.resize(*size)

    def find(self, words):
        lines = self.text.split("\n")
        assert any(words in line for line in lines), self.text
        return next((line.index(words), y) for y, line in enumerate(lines) if words in line)

    def click(self, words):
        self.click_at(*self.find(words))

    def click_at(self, x, y):
        self.send(f"\x1b[<0;{x + 1};{y + 1}M")

    def control_at(self, x, y):
        navigator = self.navigator
        return control_in(navigator._guard.shown.scene, navigator.terminal, x, y)

    def controls(self):
        """The cells of everything that can be clicked, by its pane and its key."""
        navigator, cells = self.navigator, defaultdict(list)
        scene = navigator._guard.shown.scene
        for y, x in product(range(self.size.height), range(self.size.width)):
            if control := control_in(scene, navigator.terminal, x, y):
                pane = next(kind for kind, area, _ in scene if area.contains(x, y))
                cells[pane.__name__, control.key].append((x, y))
        return cells

    def choose(self, label):
        """From a menu, by arrows."""
        for _ in range(16):
            if f"▶ {label}" in self.text:
                return self.press("enter")
            self.press("down")
        raise AssertionError(self.text)


class Rig:
    def __init__(self):
        self.clock = FakeClock()
        store = Store.in_memory(lambda: 1_800_000_000)
        self.hub = Hub(Services(self.clock, store, Limits(), seed=1))
        self.hub.services.invitation = Invitation("moth.example.org", 22)
        self.players = []
        self._loop = asyncio.new_event_loop()
        self.run = self._loop.run_until_complete

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.run(self._stop())
        self._loop.close()

    async def _stop(self):
        for player in self.players:
            player.app.exit()
        await asyncio.gather(*(player.running for player in self.players))

    def settle(self):
        """Until every app has read its keys and drawn. Raises what any of them crashed on."""
        self.run(self._settle())
        for player in self.players:
            player.app.farewell()

    async def _settle(self):
        while any(p.app.message_queue_size and p.app.is_running for p in self.players):
            await asyncio.sleep(0)
        while any(p.app.has_queued_frame for p in self.players):
            await asyncio.sleep(0)
        for _ in range(2):  # A key is handled in one turn of the loop, and drawn in the next.
            await asyncio.sleep(0)

    def connect(self, name, key=None):
        """Somebody whose screen is of no interest."""
        return Session(self.hub, Identity(name, key, "192.0.2.1"))

    def visit(self, name="ann", key=None, size=(80, 24), terminal=None, **settings):
        """Any other keyword is one of the player's `Settings`."""
        session = self.connect(name, key)
        if settings:
            session.account.save_settings(replace(session.account.settings, **settings))
        self.players.append(Player(self, session, size, terminal or Terminal()))
        return self.players[-1]

    def seat(self, *hands, top="3", guard=0, turn=0, options=None, rounds=1, **look):
        """Any other keyword is passed to `visit`."""
        players = [self.visit(name, name, **look) for name in NAMES[: len(hands)]]
        for player in players:
            player.session.join("lunch")
        table = self.hub.rooms.open["lunch"]
        deal(table, *hands, top=top, guard=guard, turn=turn, options=options, rounds=rounds)
        self.wait(0)
        return players

    def wait(self, seconds):
        for step in (0, seconds):
            self.clock.advance(step)
            self.settle()

    def play_out(self, player, until="Final scores"):
        """With Enter and Space alone."""
        for _ in range(3000):
            if until in (text := player.text):
                return
            player.press(" " if "SLAP!" in text or "RACE!" in text else "enter")
            self.clock.advance(1)
        raise AssertionError(player.text)
