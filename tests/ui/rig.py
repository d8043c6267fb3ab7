"""Desks at one hub on a fake clock, painted into pyte with the app's own patches."""

import pyte
from textual.geometry import Size

from moth_tui.contract.terminal import Terminal
from moth_tui.contract.values import Invitation
from moth_tui.ui.desk import Desk
from moth_tui.ui.output import Patcher, unpainted
from server.hub.hub import Hub
from server.hub.people.person import Identity
from server.hub.services import Services
from server.hub.session import Session
from server.limits import Limits
from server.store import Store
from tests.support.clock import FakeClock
from tests.support.deals import deal

NAMES = ("ann", "bo", "cleo", "dev", "eve")
_NAMED_KEYS = {"up", "down", "left", "right", "enter", "tab", "escape", "backspace", "ctrl+c"}


class Player:
    def __init__(self, visitor, size, terminal):
        self.session = visitor
        self.desk = Desk(visitor, terminal)
        self.size = Size(*size)
        self.screen = pyte.Screen(*size)
        self.bells = 0
        self._stream = pyte.Stream(self.screen)
        self._scene, self._patcher = {}, Patcher(terminal)

    def paint(self):
        frame = self.desk.frame(self.size)
        if frame.scene.keys() != self._scene.keys() or frame.terminal != self._patcher.terminal:
            self._scene, self._patcher = {}, Patcher(frame.terminal)
        for kind, (region, picture) in frame.scene.items():
            old = self._scene[kind][1] if self._scene else unpainted(*region.size)
            self._stream.feed(self._patcher.patch(old, picture, region.x, region.y))
        self._scene = frame.scene
        self.bells += self.desk.take_bell()
        if frame.has_cue:
            self.session.table.cue_written()

    @property
    def text(self):
        self.paint()
        rows = (self.screen.buffer[y] for y in range(self.size.height))
        lines = ("".join(row[x].data for x in range(self.size.width)) for row in rows)
        return "\n".join(line.rstrip() for line in lines)

    @property
    def hints(self):
        return self.text.splitlines()[-1]

    @property
    def view(self):
        return self.session.table.view

    def press(self, *keys):
        """Each is a key's name, or characters to type."""
        for key in keys:
            for name, character in (
                [(key, None)] if key in _NAMED_KEYS else zip(key, key, strict=True)
            ):
                self.paint()
                self.desk.key(name, character, self.session.seconds())
        self.paint()

    def click(self, words):
        y, line = next((y, line) for y, line in enumerate(self.text.split("\n")) if words in line)
        x = line.index(words)
        region, picture = next(shown for shown in self._scene.values() if shown[0].contains(x, y))
        self.desk.click(picture.key_at(x - region.x, y - region.y), self.session.seconds())

    def choose(self, label):
        """From a menu, by arrows."""
        for _ in range(12):
            if f"▶ {label}" in self.text:
                return self.press("enter")
            self.press("down")
        raise AssertionError(self.text)


class Rig:
    def __init__(self):
        self.clock = FakeClock()
        self.hub = Hub(
            Services(self.clock, Store.in_memory(lambda: 1_800_000_000), Limits(), seed=1)
        )
        self.hub.services.invitation = Invitation("moth.example.org", 22)
        self.players = []

    def visit(self, name="ann", key=None, size=(80, 24), terminal=None):
        player = Player(
            Session(self.hub, Identity(name, key, "192.0.2.1")), size, terminal or Terminal()
        )
        self.players.append(player)
        return player

    def seat(self, *hands, size=(80, 24), terminal=None, **setup):
        players = [self.visit(name, name, size, terminal) for name in NAMES[: len(hands)]]
        for player in players:
            player.session.join("lunch")
        deal(self.hub.directory.tables["lunch"], *hands, **setup)
        self.wait(0)
        return players

    def wait(self, seconds):
        for step in (0, seconds):
            self.clock.advance(step)
            for player in self.players:
                player.paint()

    def play_out(self, player, until="Final scores"):
        """With Enter and Space alone."""
        for _ in range(3000):
            if until in player.text:
                return
            player.press(" " if "Space" in player.hints else "enter")
            self.clock.advance(1)
        raise AssertionError(player.text)
