"""The TCP socket under one HTTP request, which may go on to carry a player.

Every answer closes its socket, so the limits on connections are the limits on requests too.
"""

import asyncio
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from server.fronts.gate import Gate, origin
from server.fronts.refusals import Why, in_english
from server.fronts.tcp import MeteredSocket
from server.hub.services import Services
from server.limits import Limits, Rate
from server.web.site import Site

_SOCKETS_A_PLAYER = 8
"""A browser fetches the page's files over several sockets at once."""
_REQUESTS_A_VISIT = 32
_EMPTY_PING = b"\x89\x00"
"""A whole WebSocket frame (RFC 6455, section 5.2)."""


class RequestGates:
    """Sockets that carry no player are counted apart, so that they cannot keep players out."""

    def __init__(self, limits: Limits) -> None:
        limits = replace(limits, connections=limits.web_requests, not_logged_in=limits.web_requests)
        requests = Rate(_REQUESTS_A_VISIT * limits.per_address, limits.connects.per_second)
        per_address = _SOCKETS_A_PLAYER * limits.per_address
        self.direct = Gate(replace(limits, per_address=per_address), requests)
        self.proxied = Gate(replace(limits, per_address=0))


class HttpSocket(MeteredSocket):
    def __init__(
        self,
        services: Services,
        sockets: set[MeteredSocket],
        site: Site,
        gates: RequestGates,
        new_http: Callable[[], asyncio.Protocol],
    ) -> None:
        super().__init__(services, sockets)
        self._site = site
        self._gates = gates
        self._new_http = new_http
        self._http: asyncio.Protocol | None = None
        self._release: Callable[[], None] | None = None

    def _begin(self) -> None:
        now, gates = self._clock.now(), self._gates
        gate = gates.proxied if self._site.is_proxy(self.host) else gates.direct
        if (why := gate.enter(self.origin, now)) is not None:
            self._turn_away(gate, in_english(why), _refusal_bytes(in_english(why)))
            return
        self._release = partial(_leave_unknown, gate, self.origin)
        self._deadline.set(now + self._limits.request_s, self.abort)
        self._http = self._new_http()
        self._http.connection_made(self._transport)

    def _receive(self, data: bytes) -> None:
        if self._http is not None:
            self._http.data_received(data)

    def _ping(self) -> None:
        self.write(_EMPTY_PING)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._leave_gate()
        if (http := self._http) is not None:
            self._http = None
            http.connection_lost(exc)

    def request_came(self, visitor: str) -> Why | None:
        """Why it is refused, or None. From here on the socket has the visitor's address."""
        now = self._clock.now()
        self._deadline.set(now + self._limits.login_s, self.abort)  # A slow link's download.
        if visitor == self.host:
            return None
        self.host, self.origin = visitor, origin(visitor)
        return self._gates.direct.count_connect(self.origin, now)

    def await_hello(self) -> None:
        self._deadline.set(self._clock.now() + self._limits.request_s, self.abort)

    def enter(self, gate: Gate, dead_links: int = 0) -> Why | None:
        """Takes one of the places that SSH connections take too. Says why not, or None."""
        if (why := gate.enter(self.origin, self._clock.now(), dead_links)) is None:
            gate.logged_in(self.origin)
            self._leave_gate()
            self._release = partial(gate.leave, self.origin)
        return why

    @property
    def is_open(self) -> bool:
        return not self._transport.is_closing()

    def write(self, data: bytes) -> None:
        if self.is_open:
            self._transport.write(data)

    def _leave_gate(self) -> None:
        if self._release is not None:
            self._release()
            self._release = None


def _leave_unknown(gate: Gate, origin: str) -> None:
    gate.logged_in(origin)
    gate.leave(origin)


def _refusal_bytes(why: str) -> bytes:
    return (
        "HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain\r\nRetry-After: 5\r\n"
        f"Content-Length: {len(why)}\r\nConnection: close\r\n\r\n{why}"
    ).encode()
