"""The TCP socket under an SSH connection.

It sits between asyncio and asyncssh so that a client can be refused before any cryptography, and
so that bytes are metered and stamped with their time before they are decrypted.
"""

import asyncio
import logging
import socket
import struct
from functools import partial
from typing import cast

import asyncssh

from server.fronts.gate import origin
from server.fronts.gateway import Gateway
from server.hub.timing.clock import Alarm
from server.limits import Allowance
from server.ssh.asyncssh_internals import SshConnection

log = logging.getLogger(__name__)

VERSION = "CheatingMoth"
_LINGER_S = 2.0
_SPARE_LOGIN_S = 10
_MOST_LINGERING = 100
# Left alone, the kernel would queue megabytes for each client that has stopped reading.
_SOCKET_BUFFER_BYTES = 64 * 1024
# One read is decrypted without a break, so its size bounds the stall that a flood can cause.
_READ_BUFFER = memoryview(bytearray(1024))


def _refusal_bytes(why: str) -> bytes:
    """A version line and an unencrypted SSH_MSG_DISCONNECT (RFC 4253), which clients print."""
    reason = why.encode()
    payload = struct.pack(
        f">BII{len(reason)}sI", 1, asyncssh.DISC_TOO_MANY_CONNECTIONS, len(reason), reason, 0
    )
    padding = 4 + -(len(payload) + 9) % 8
    packet = struct.pack(">IB", len(payload) + padding + 1, padding) + payload + bytes(padding)
    return f"SSH-2.0-{VERSION}\r\n".encode() + packet


class SshSocket(asyncio.BufferedProtocol):
    _transport: asyncio.Transport

    def __init__(
        self,
        gateway: Gateway,
        options: asyncssh.SSHServerConnectionOptions,
        sockets: set["SshSocket"],
    ) -> None:
        self.gateway = gateway
        self.host = ""
        self.origin = ""
        self.ssh: SshConnection | None = None
        self.has_player = False
        self.only_for_operators: str | None = None
        """Why anyone else must be refused, if this socket has one of the spare places."""
        self.read_at = 0.0
        """When bytes last arrived: before any decrypting, and before a task could wake."""
        self._clock = gateway.services.clock
        self._limits = gateway.services.limits
        self._allowance = Allowance(self._limits.wire_bytes, self._clock.now())
        self._deadline = Alarm(self._clock)
        self._throttle = Alarm(self._clock)
        self._options = options
        self._sockets = sockets
        self._logged_in = False
        self._is_in_log = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        if (peer := transport.get_extra_info("peername")) is None:
            self.abort()
            return
        self.host, self.origin = peer[0], origin(peer[0])
        self._sockets.add(self)
        gate, now, login_s = self.gateway.gate, self._clock.now(), self._limits.login_s
        if (why := gate.enter(self.origin, now)) is not None:
            # Nobody can tell an operator from anyone else until they have logged in.
            if not (self.gateway.access.has_admins and gate.enter_spare(self.origin, now)):
                self._refuse(why)
                return
            self.only_for_operators, login_s = why, min(login_s, _SPARE_LOGIN_S)
        self._transport.set_write_buffer_limits(self._limits.queued_output_bytes)
        sock = transport.get_extra_info("socket")
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SOCKET_BUFFER_BYTES)
        # Only a player lifts this deadline, so text commands cannot hold a socket for ever.
        self._deadline.set(now + login_s, partial(self._time_out, login_s))
        self.ssh = SshConnection(asyncio.get_running_loop(), self._options)
        self.ssh.set_extra_info(ssh_socket=self)
        self.ssh.connection_made(transport)

    def get_buffer(self, sizehint: int) -> memoryview:
        return _READ_BUFFER

    def buffer_updated(self, nbytes: int) -> None:
        now = self.read_at = self._clock.now()
        if self.ssh is not None:
            self.ssh.data_received(bytes(_READ_BUFFER[:nbytes]))
        self._allowance.spend(now, min(nbytes, self._allowance.left(now)))
        if (short := len(_READ_BUFFER) - self._allowance.left(now)) > 0:
            self._transport.pause_reading()
            wait = short / self._limits.wire_bytes.per_second
            self._throttle.set(now + wait, self._transport.resume_reading)

    def pause_writing(self) -> None:
        if not self._transport.is_closing():
            self.log_refusal("stopped reading")
            self.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        self._throttle.cancel()
        self._sockets.discard(self)
        vars(self._transport).pop("_read_ready_cb", None)  # In Python 3.11 this is a cycle.
        if (connection := self.ssh) is None:
            return
        if not self._is_in_log:
            self.log("closed", f"before={'session' if self._logged_in else 'login'}")
        self.logged_in()
        self.gateway.gate.leave(self.origin)
        self.ssh = None
        connection.connection_lost(exc)

    def logged_in(self) -> None:
        if not self._logged_in:
            self._logged_in = True
            self.gateway.gate.logged_in(self.origin)

    def player_came(self) -> None:
        self.has_player = True
        self._deadline.cancel()

    def close_soon(self) -> None:
        """Leaves time for last words to be read, but does not depend on it."""
        self.has_player = False
        if not self._transport.is_closing():
            self._deadline.set(self._clock.now() + _LINGER_S, self.abort)

    def abort(self) -> None:
        if self.ssh is not None:
            self.ssh.abort()  # Or it would go on writing, and asyncio would warn of each.
        self._transport.abort()

    def log(self, event: str, details: str) -> None:
        """Users' text in `details` must be a repr, which cannot break the line."""
        self._is_in_log = True
        log.info("%s address=%s %s", event, self.host, details)

    def log_refusal(self, why: str) -> None:
        self.log("refused", f"why={why!r}")

    def _refuse(self, why: str) -> None:
        self.log_refusal(why)
        self._transport.write(_refusal_bytes(why))
        # Closing at once would reset the connection before the client had read why.
        if len(self._sockets) > self.gateway.gate.open + _MOST_LINGERING:
            self.abort()
        else:
            self.close_soon()

    def _time_out(self, login_s: float) -> None:
        why = f"No session began within {login_s:g} seconds."
        if not self._is_in_log:
            self.log_refusal(why)
        assert self.ssh is not None
        self.ssh.disconnect(asyncssh.DISC_BY_APPLICATION, why)
