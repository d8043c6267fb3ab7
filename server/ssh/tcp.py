"""The TCP socket under an SSH connection, which can refuse a client before any cryptography."""

import asyncio
import struct
from functools import partial

import asyncssh

from server.fronts.gateway import Gateway
from server.fronts.refusals import in_english
from server.fronts.tcp import MeteredSocket
from server.ssh import VERSION
from server.ssh.asyncssh_internals import SshConnection

_SPARE_LOGIN_S = 10


def _refusal_bytes(why: str) -> bytes:
    """A version line and an unencrypted SSH_MSG_DISCONNECT (RFC 4253), which clients print."""
    reason = why.encode()
    payload = struct.pack(
        f">BII{len(reason)}sI", 1, asyncssh.DISC_TOO_MANY_CONNECTIONS, len(reason), reason, 0
    )
    padding = 4 + -(len(payload) + 9) % 8
    packet = struct.pack(">IB", len(payload) + padding + 1, padding) + payload + bytes(padding)
    return f"SSH-2.0-{VERSION}\r\n".encode() + packet


class SshSocket(MeteredSocket):
    def __init__(
        self,
        gateway: Gateway,
        options: asyncssh.SSHServerConnectionOptions,
        sockets: set[MeteredSocket],
    ) -> None:
        super().__init__(gateway.services, sockets)
        self.gateway = gateway
        self.ssh: SshConnection | None = None
        self.only_for_operators: str | None = None
        """Why anyone else must be refused, if this socket has one of the spare places."""
        self.why_unwelcome: str | None = None
        """Logged as a refusal if the client gives up, which is how a failed login ends."""
        self._options = options
        self._has_place = False
        self._logged_in = False
        self._early_bytes = b""
        self._waiting: asyncio.Task[None] | None = None
        self._pinging: asyncio.Task[None] | None = None

    def _begin(self) -> None:
        if self.gateway.crowding.must_wait(self.origin) and self._may_linger(self.gateway.gate):
            self._waiting = asyncio.create_task(self._enter_after_wait())
        else:
            self._enter(dead_links=0)

    async def _enter_after_wait(self) -> None:
        with self._closing_on_failure():
            dead_links = await self.gateway.crowding.wait(self.origin)
            self._waiting = None
            if not self._transport.is_closing():
                self._enter(dead_links)
                self._transport.resume_reading()
                self._receive(self._early_bytes)

    def _enter(self, dead_links: int) -> None:
        gate, now, login_s = self.gateway.gate, self._clock.now(), self._limits.login_s
        if (refusal := gate.enter(self.origin, now, dead_links)) is not None:
            why = in_english(refusal)
            # Nobody can tell an operator from anyone else until they have logged in.
            if not (self.gateway.access.has_admins and gate.enter_spare(self.origin, now)):
                self._turn_away(gate, why, _refusal_bytes(why))
                return
            self.only_for_operators, login_s = why, min(login_s, _SPARE_LOGIN_S)
        self._has_place = True
        self.allow_for_login(login_s)
        self.ssh = SshConnection(asyncio.get_running_loop(), self._options)
        self.ssh.set_extra_info(ssh_socket=self)
        self.ssh.connection_made(self._transport)

    def _receive(self, data: bytes) -> None:
        if self.ssh is not None:
            self.ssh.data_received(data)
        elif self._waiting is not None:
            self._early_bytes += data
            self._transport.pause_reading()

    def _ping(self) -> None:
        if self.ssh is not None:
            self._pinging = asyncio.create_task(self.ssh.ping())

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self._waiting is not None:
            self._waiting.cancel()
        self._waiting = self._pinging = None
        if not self._has_place:
            return
        if not self._is_in_log and self.why_unwelcome is not None:
            self.log_refusal(self.why_unwelcome)
        elif not self._is_in_log:
            self.log("closed", f"before={'session' if self._logged_in else 'login'}")
        self.logged_in()
        self.gateway.gate.leave(self.origin)
        if (connection := self.ssh) is not None:
            self.ssh = None
            connection.connection_lost(exc)

    def allow_for_login(self, seconds: float) -> None:
        self._deadline.set(self._clock.now() + seconds, partial(self._time_out, seconds))

    def logged_in(self) -> None:
        if not self._logged_in:
            self._logged_in = True
            self.gateway.gate.logged_in(self.origin)

    def abort(self) -> None:
        if self.ssh is not None:
            self.ssh.abort()  # Or it would go on writing, and asyncio would warn of each.
        super().abort()

    def _time_out(self, login_s: float) -> None:
        why = f"No session began within {login_s:g} seconds."
        if not self._is_in_log:
            self.log_refusal(why)
        assert self.ssh is not None
        self.ssh.disconnect(asyncssh.DISC_BY_APPLICATION, why)
