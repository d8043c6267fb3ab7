"""The TCP socket under any transport.

It sits between asyncio and the transport's library, so that a client can be refused before any
work is done for it, and so that bytes are metered and stamped with their time before they are
decrypted or parsed.
"""

import asyncio
import logging
import math
import socket
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import cast

from server.crashes import describe_crash
from server.fronts.gate import Gate, origin
from server.hub.services import Services
from server.hub.timing.clock import Alarm
from server.limits import Allowance

log = logging.getLogger(__name__)

_LINGER_S = 2.0
_ASKING_GAP_S = 0.25
# Left alone, the kernel would queue megabytes for each client that has stopped reading.
_SOCKET_BUFFER_BYTES = 64 * 1024
_UNSENT_IN_KERNEL_BYTES = 4096
# Python names this option only if the headers that it was built with did, and conda-forge's do not.
_TCP_NOTSENT_LOWAT = {"linux": 25, "darwin": 0x201}.get(sys.platform)
# One read is decrypted without a break, so its size bounds the stall that a flood can cause.
_READ_BUFFER = memoryview(bytearray(1024))


class MeteredSocket(asyncio.BufferedProtocol, ABC):
    _transport: asyncio.Transport

    def __init__(self, services: Services, sockets: set["MeteredSocket"]) -> None:
        self.host = ""
        self.origin = ""
        self.has_player = False
        self.has_had_player = False
        self.who = ""
        """The login and key, as a refusal's log line names them."""
        self.read_at = 0.0
        """When bytes last arrived: before any decrypting, and before a task could wake."""
        self._clock = services.clock
        self._limits = services.limits
        self._allowance = Allowance(self._limits.wire_bytes, self._clock.now())
        self._deadline = Alarm(self._clock)
        """Only a player lifts this, so that nothing else can hold a socket for ever."""
        self._throttle = Alarm(self._clock)
        self._sockets = sockets
        self._is_in_log = False
        self._asked_at = -math.inf

    @abstractmethod
    def _begin(self) -> None:
        """Refuses the client, or sets the deadline and starts the library's protocol."""

    @abstractmethod
    def _receive(self, data: bytes) -> None: ...

    @abstractmethod
    def _ping(self) -> None:
        """Sends something that a player's client must answer."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        if (peer := transport.get_extra_info("peername")) is None:
            self.abort()
            return
        self.host, self.origin = peer[0], origin(peer[0])
        self._sockets.add(self)
        with self._closing_on_failure():
            self._keep_buffers_small()
            self._begin()

    @contextmanager
    def _closing_on_failure(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # asyncio would leave the socket open, with nobody to answer.
            log.error("a connection could not be accepted: %s", describe_crash(error))
            self.abort()

    def _keep_buffers_small(self) -> None:
        self._transport.set_write_buffer_limits(self._limits.queued_output_bytes)
        sock = self._transport.get_extra_info("socket")
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SOCKET_BUFFER_BYTES)
        # What a slow link cannot take yet then waits here, where a screen can see it and hold back.
        if _TCP_NOTSENT_LOWAT is not None:
            with suppress(OSError):  # A kernel without the option only buffers more.
                sock.setsockopt(socket.IPPROTO_TCP, _TCP_NOTSENT_LOWAT, _UNSENT_IN_KERNEL_BYTES)

    def get_buffer(self, sizehint: int) -> memoryview:
        return _READ_BUFFER

    def buffer_updated(self, nbytes: int) -> None:
        now = self.read_at = self._clock.now()
        self._receive(bytes(_READ_BUFFER[:nbytes]))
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

    def player_came(self) -> None:
        self.has_player = self.has_had_player = True
        self._deadline.cancel()

    def ask_to_answer(self) -> float:
        """Returns when it was asked, which may be a moment ago: `read_at` should then pass that."""
        now = self._clock.now()
        if self.read_at >= self._asked_at and now - self._asked_at >= _ASKING_GAP_S:
            self._asked_at = now
            if self.has_player:
                self._ping()
        return self._asked_at

    def close_soon(self) -> None:
        """Leaves time for last words to be read, but does not depend on it."""
        self.has_player = False
        if not self._transport.is_closing():
            self._deadline.set(self._clock.now() + _LINGER_S, self.abort)

    def unsent_bytes(self) -> int:
        return self._transport.get_write_buffer_size()

    def abort(self) -> None:
        self._transport.abort()

    def log(self, event: str, details: str) -> None:
        """Users' text in `details` must be a repr, which cannot break the line."""
        self._is_in_log = True
        log.info("%s address=%s %s", event, self.host, details)

    def log_refusal(self, why: str) -> None:
        self.log("refused", f"why={why!r} {self.who}".rstrip())

    def _turn_away(self, gate: Gate, why: str, answer: bytes) -> None:
        self.log_refusal(why)
        self._transport.write(answer)
        # Closing at once would reset the connection before the client had read why.
        if self._may_linger(gate):
            self.close_soon()
        else:
            self.abort()

    def _may_linger(self, gate: Gate) -> bool:
        """Whether it may stay open for a moment without a place."""
        return len(self._sockets) <= gate.open + self._limits.lingering
