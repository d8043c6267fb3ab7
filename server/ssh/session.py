"""One SSH session: a text command answered, or a visit to the hub until one line says why not."""

from __future__ import annotations

import asyncio
import logging
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol

import asyncssh

from moth_tui.contract import Notice, Refused
from moth_tui.crashes import describe_crash
from moth_tui.terminal import Terminal
from moth_tui.text import clean
from server.hub.visitor import Visitor
from server.limits import Allowance
from server.ssh.admin import run_admin
from server.ssh.commands import Entry, UsageError, help_text, rules_text, top_text
from server.ssh.line_front import LineFront
from server.ssh.probe import probe
from server.ssh.screen_front import ScreenFront

if TYPE_CHECKING:
    from server.ssh.wire import Wire

log = logging.getLogger(__name__)

_PACKET_COST = 64
"""A flood of one-byte packets is as much work as a far larger paste."""
_FAULT = "Sorry, your screen hit a fault. Connect again to carry on."
_SAFE_LOGIN = re.compile(r"\w[\w.-]{0,31}")


class Front(Protocol):
    """How a visit is shown: as a screen, or line by line."""

    async def run(self) -> str:
        """Until the player quits or `stop` is called. Returns the farewell."""

    def receive(self, data: bytes, at: float) -> None: ...

    def resize(self, columns: int, rows: int) -> None: ...

    def stop(self) -> str:
        """Returns what restores the terminal."""


class Session(asyncssh.SSHServerSession[bytes]):
    """Subsystems such as SFTP stay refused, as `SSHServerSession` has it."""

    _channel: asyncssh.SSHServerChannel[bytes]

    def __init__(self, wire: Wire, username: str, key: str | None, refusal: str | None) -> None:
        self._wire = wire
        self._listener = wire.listener
        self._house = wire.listener.hub.house
        self._username = username
        self._key = key
        self._refusal = refusal
        self._flood = Allowance(self._house.limits.flood_bytes, self._house.clock.now())
        self._visitor: Visitor | None = None
        self._front: Front | None = None
        self._probing: asyncio.Task[None] | None = None
        self._ended = False

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        chan.set_write_buffer_limits(self._house.limits.queued_output_bytes)

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        return True

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True

    def session_started(self) -> None:
        try:
            self._obey(self._channel.get_command() or "")
        except UsageError as error:
            self._answer(f"{error}\n\n{help_text(self._house.ssh_command)}", 2)
        except Refused as error:
            self._wire.log_refusal("code" if self._visitor else str(error))
            self._answer(f"{error}\n", 1)
        except Exception as error:
            self._crash(error)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        now = self._house.clock.now()
        if self._front is None:
            return
        if not self._flood.spend(now, max(len(data), _PACKET_COST)):
            self._end("That was far too much input, so the connection was closed.", 1)
            return
        try:
            self._front.receive(data, now)
        except Exception as error:
            self._crash(error)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._front is not None:
            self._front.resize(width, height)

    def eof_received(self) -> bool:
        if isinstance(self._front, LineFront):
            self._front.receive(b"\n\x04", self._house.clock.now())
        return True

    def pause_writing(self) -> None:
        self._wire.pause_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self._end("The connection was lost.", 1)

    def _obey(self, command: str) -> None:
        if self._refusal is not None:
            raise Refused(self._refusal)
        if len(command) > self._house.limits.command_chars:
            raise Refused(f"A command is {self._house.limits.command_chars} characters at most.")
        words = command.split()
        match [*(word.lower() for word in words[:1]), *words[1:]]:
            case ["help" | "--help" | "-h"]:
                self._answer(help_text(self._house.ssh_command), 0)
            case ["rules"]:
                self._answer(rules_text(), 0)
            case ["top", *arguments]:
                self._answer(top_text(self._house.store.results.leaderboard(), arguments), 0)
            case ["admin", *arguments]:
                self._answer(run_admin(self._listener, self._key, arguments), 0)
            case ["plain", *arguments]:
                self._visit(Entry.parse(arguments), plain=True)
            case _:
                entry = Entry.parse(words)
                if self._channel.get_terminal_type() in (None, "dumb"):
                    raise Refused(self._needs_terminal(clean(command)))
                self._visit(entry, plain=False)

    def _needs_terminal(self, command: str) -> str:
        ssh = self._house.ssh_command
        if _SAFE_LOGIN.fullmatch(self._username):
            start, _, host = ssh.rpartition(" ")
            ssh = f"{start} {self._username}@{host}"
        return (
            f"The game needs a terminal. Paste this:\n\n  {f'{ssh} {command}'.strip()}\n\n"
            "Or, to play line by line, put the word plain before the command."
        )

    def _visit(self, entry: Entry, plain: bool) -> None:
        house, channel = self._house, self._channel
        visitor = self._listener.hub.connect(self._username, self._key, self._wire.origin)
        self._visitor, visitor.needs_time, visitor.hang_up = visitor, plain, self._end
        try:
            entry.follow(visitor)
        except Refused as error:
            if visitor.place is None:
                raise
            visitor.tell([Notice(str(error))])
        variables = channel.get_environment_bytes().items()
        env = {name.decode("latin-1"): value.decode("latin-1") for name, value in variables}
        terminal = Terminal.detect(channel.get_terminal_type() or "", env)
        if plain:
            has_pty = channel.get_terminal_type() is not None
            self._front = LineFront(house, visitor, has_pty, terminal.ascii, self._send)
        else:
            size, starting = channel.get_terminal_size()[:2], self._listener.starting
            self._front = ScreenFront(house, visitor, terminal, size, self._send, starting)
        self._wire.session_began()
        log.info(
            "connected name=%r key=%s address=%s command=%s",
            *(visitor.account.name, self._key or "none", self._wire.host, entry.verb),
        )
        self._probing = self._listener.spawn(self._probe(visitor))
        self._listener.spawn(self._run(self._front))

    async def _run(self, front: Front) -> None:
        try:
            self._end(await front.run())
        except Exception as error:
            self._crash(error)

    async def _probe(self, visitor: Visitor) -> None:
        if (connection := self._wire.connection) is not None:
            self._end(await probe(connection, visitor, self._house.limits), 1)

    def _send(self, text: str) -> None:
        if not self._ended:
            with suppress(BrokenPipeError):  # The client closed first; we hear of it next.
                self._channel.write(text.encode())

    def _newlines(self, text: str) -> str:
        return text if self._channel.get_terminal_type() is None else text.replace("\n", "\r\n")

    def _answer(self, text: str, status: int) -> None:
        if self._visitor is not None:
            self._visitor.disconnect()
            self._visitor = None
        log.info(
            "answered name=%r address=%s status=%d", self._username[:32], self._wire.host, status
        )
        self._ended = True
        is_error = status != 0 and self._channel.get_terminal_type() is None
        with suppress(BrokenPipeError):
            write = self._channel.write_stderr if is_error else self._channel.write
            write(self._newlines(text).encode())
        self._channel.exit(status)
        self._wire.await_session()

    def _crash(self, error: Exception) -> None:
        log.error("a session crashed: %s", describe_crash(error))
        self._end(_FAULT, 1)

    def _end(self, why: str, status: int = 0) -> None:
        if self._ended:
            return
        front, visitor = self._front, self._visitor
        self._front = self._visitor = None
        farewell = why
        if visitor is not None:
            if visitor.place is not None and visitor.place.table.playing and visitor.place.rejoin:
                farewell = f"{why} To get your seat back: {visitor.place.rejoin}"
            log.info("disconnected name=%r why=%r", visitor.account.name, why)
        self._send((front.stop() if front else "") + self._newlines(f"{farewell}\n"))
        self._ended = True
        if self._probing is not None:
            self._probing.cancel()
            self._probing = None
        self._channel.exit(status)
        self._wire.close_soon()
        if visitor is not None:
            visitor.disconnect()
