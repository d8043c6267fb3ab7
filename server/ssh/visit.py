"""A visitor's stay on one channel, from the first frame to the line that says why it ended."""

from __future__ import annotations

import asyncio
import logging
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol

import asyncssh

from moth_tui.crashes import describe_crash
from moth_tui.terminal import Terminal
from server.hub.visitor import Visitor
from server.limits import Allowance
from server.ssh.line_front import LineFront
from server.ssh.probe import probe
from server.ssh.screen_front import ScreenFront

if TYPE_CHECKING:
    from server.ssh.wire import Wire

log = logging.getLogger(__name__)

_PACKET_COST = 64
"""A flood of one-byte packets is as much work as a far larger paste."""
_FAULT = "Sorry, your screen hit a fault. Connect again to carry on."


class Front(Protocol):
    """How a visit is shown: as a screen, or line by line."""

    async def run(self) -> str:
        """Until the player quits or `stop` is called. Returns the farewell."""

    def receive(self, data: bytes, at: float) -> None: ...

    def resize(self, columns: int, rows: int) -> None: ...

    def stop(self) -> str:
        """Returns what restores the terminal."""


class Visit:
    def __init__(
        self, wire: Wire, channel: asyncssh.SSHServerChannel[bytes], visitor: Visitor, plain: bool
    ) -> None:
        self._wire = wire
        self._channel = channel
        self._visitor = visitor
        self._house = wire.listener.hub.house
        self._flood = Allowance(self._house.limits.flood_bytes, self._house.clock.now())
        front = self._new_front(plain)
        self._front: Front | None = front
        visitor.hang_up = self.end
        self._probing: asyncio.Task[None] | None = wire.listener.spawn(self._probe())
        wire.listener.spawn(self._run(front))

    def receive(self, data: bytes) -> None:
        now = self._wire.read_at
        if self._front is None:
            return
        if not self._flood.spend(now, max(len(data), _PACKET_COST)):
            self.end("That was far too much input, so the connection was closed.", 1)
            return
        try:
            self._front.receive(data, now)
        except Exception as error:
            self._crash(error)

    def input_ended(self) -> None:
        if isinstance(self._front, LineFront):
            self.receive(b"\n\x04")

    def resize(self, columns: int, rows: int) -> None:
        if self._front is not None:
            self._front.resize(columns, rows)

    def end(self, why: str, status: int = 0) -> None:
        if (front := self._front) is None:
            return
        self._front = None
        log.info("disconnected name=%r why=%r", self._visitor.account.name, why)
        place = self._visitor.place
        if place is not None and place.table.playing and place.rejoin:
            verb = " plain rejoin " if isinstance(front, LineFront) else " rejoin "
            why = f"{why} To get your seat back: {place.rejoin.replace(' rejoin ', verb)}"
        newline = "\n" if self._channel.get_terminal_type() is None else "\r\n"
        self._write(front.stop() + why + newline)
        if self._probing is not None:
            self._probing.cancel()
            self._probing = None  # A cancelled task's traceback would make a cycle.
        self._channel.exit(status)
        self._wire.close_soon()
        self._visitor.disconnect()

    def _new_front(self, plain: bool) -> Front:
        house, channel, visitor = self._house, self._channel, self._visitor
        variables = channel.get_environment_bytes().items()
        env = {name.decode("latin-1"): value.decode("latin-1") for name, value in variables}
        terminal = Terminal.detect(channel.get_terminal_type() or "", env)
        if plain:
            has_pty = channel.get_terminal_type() is not None
            return LineFront(house, visitor, has_pty, terminal.ascii, self._write)
        size, starting = channel.get_terminal_size()[:2], self._wire.listener.starting
        return ScreenFront(house, visitor, terminal, size, self._write, starting)

    async def _run(self, front: Front) -> None:
        try:
            self.end(await front.run())
        except Exception as error:
            self._crash(error)

    async def _probe(self) -> None:
        if (connection := self._wire.connection) is not None:
            wire, limits = self._wire, self._house.limits
            self.end(await probe(connection, lambda: wire.read_at, self._visitor, limits), 1)

    def _write(self, text: str) -> None:
        with suppress(BrokenPipeError):  # The visit is over, or the client closed first.
            self._channel.write(text.encode())

    def _crash(self, error: Exception) -> None:
        log.error("a session crashed: %s", describe_crash(error))
        self.end(_FAULT, 1)
