"""One SSH session, and what its command means: a text answer, a refusal or a visit."""

from __future__ import annotations

import logging
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

import asyncssh

from moth_tui.contract import Notice, Refused
from moth_tui.crashes import describe_crash
from server.ssh import commands
from server.ssh.admin import run_admin
from server.ssh.commands import Entry, UsageError
from server.ssh.visit import Visit

if TYPE_CHECKING:
    from server.ssh.wire import Wire

log = logging.getLogger(__name__)

_FAULT = "Sorry, the server hit a fault. Try again."


class Session(asyncssh.SSHServerSession[bytes]):
    """Subsystems such as SFTP stay refused, as `SSHServerSession` has it."""

    _channel: asyncssh.SSHServerChannel[bytes]

    def __init__(self, wire: Wire, username: str, key: str | None, refusal: str | None) -> None:
        self._wire = wire
        self._house = wire.listener.hub.house
        self._username = username
        self._key = key
        self._refusal = refusal
        self._visit: Visit | None = None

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
            page = commands.help_text(self._house.ssh_command)
            self._refuse(f"{error}\n\n{page.rstrip()}", 2, "bad command")
        except Refused as error:
            self._refuse(str(error), 1, str(error))
        except Exception as error:
            log.error("a session crashed: %s", describe_crash(error))
            self._exit(f"{_FAULT}\n", 1)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self._visit is not None:
            self._visit.receive(data)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._visit is not None:
            self._visit.resize(width, height)

    def eof_received(self) -> bool:
        if self._visit is not None:
            self._visit.input_ended()
        return True

    def pause_writing(self) -> None:
        self._wire.pause_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._visit is not None:
            self._visit.end("The connection was lost.", 1)
            self._visit = None

    def _obey(self, command: str) -> None:
        house = self._house
        if self._refusal is not None:
            raise Refused(self._refusal)
        if len(command) > house.limits.command_chars:
            raise Refused(f"A command is {house.limits.command_chars} characters at most.")
        words = command.split()
        match [*(word.lower() for word in words[:1]), *words[1:]]:
            case ["help" | "--help" | "-h"]:
                self._answer("help", commands.help_text(house.ssh_command))
            case ["rules"]:
                self._answer("rules", commands.rules_text())
            case ["top", *arguments]:
                self._answer("top", commands.top_text(house.store.results.leaderboard(), arguments))
            case ["admin", *arguments]:
                self._answer("admin", run_admin(self._wire.listener, self._key, arguments))
            case ["plain", *arguments]:
                self._begin_visit(Entry.parse(arguments), plain=True)
            case _:
                entry = Entry.parse(words)
                if self._channel.get_terminal_type() in (None, "dumb"):
                    text = commands.needs_terminal_text(house.ssh_command, self._username, command)
                    self._refuse(text, 1, "no terminal")
                else:
                    self._begin_visit(entry, plain=False)

    def _begin_visit(self, entry: Entry, plain: bool) -> None:
        visitor = self._wire.listener.hub.connect(self._username, self._key, self._wire.origin)
        try:
            visitor.needs_time = plain
            try:
                entry.follow(visitor)
            except Refused as error:
                if visitor.place is None:
                    self._answer(entry.verb, f"{error}\n", 1)
                    return
                visitor.tell([Notice(str(error))])
            self._visit = Visit(self._wire, self._channel, visitor, plain)
        finally:
            if self._visit is None:
                visitor.disconnect()
        self._wire.visit_began(self._visit)
        self._wire.log("connected", self._describe(visitor.account.name, entry.verb))

    def _describe(self, name: str, verb: str) -> str:
        """Never the command's arguments: they may be a rejoin code."""
        return f"name={name[:32]!r} key={self._key or 'none'} command={verb}"

    def _answer(self, verb: str, text: str, status: int = 0) -> None:
        self._wire.log("answered", f"{self._describe(self._username, verb)} status={status}")
        self._exit(text, status)

    def _refuse(self, text: str, status: int, logged_reason: str) -> None:
        self._wire.log_refusal(logged_reason)
        self._exit(f"{text}\n", status)

    def _exit(self, text: str, status: int) -> None:
        with suppress(BrokenPipeError):  # The client closed first.
            if self._channel.get_terminal_type() is not None:
                self._channel.write(text.replace("\n", "\r\n").encode())
            elif status:
                self._channel.write_stderr(text.encode())
            else:
                self._channel.write(text.encode())
        self._channel.exit(status)
