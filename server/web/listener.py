"""The sockets that listen for browsers, and where each request goes."""

import logging
from typing import cast

from aiohttp import web

from moth_tui.words.invitations import ssh_line
from server.crashes import describe_crash
from server.fronts.entry import UsageError
from server.fronts.gateway import Gateway
from server.fronts.listener import Listener
from server.web import cookie
from server.web.admission import Admission
from server.web.channel import WebChannel
from server.web.pages import Pages
from server.web.paths import Destination
from server.web.site import Site
from server.web.tcp import HttpSocket, RequestGates

log = logging.getLogger(__name__)

SOCKET_PATH = "/socket"
_NO_SUCH_PAGE = "There is no such page. A table's address ends like /join/lunch."
_WRONG_NAME = (
    "This server does not know itself by that name. "
    "Its operator can give it with --web-url, or name the proxy with --trusted-proxy."
)


class WebListener(Listener):
    def __init__(self, gateway: Gateway, site: Site) -> None:
        super().__init__(gateway.services.clock)
        self.gates = RequestGates(gateway.services.limits)
        self._gateway = gateway
        self._site = site
        self._admission = Admission(gateway)
        self._pages = Pages()
        # aiohttp logs a malformed request with a traceback and the client's own bytes.
        silent = logging.Logger("aiohttp", logging.CRITICAL)
        self._http = web.Server(
            self._answer, logger=silent, access_log=None, lingering_time=0, auto_decompress=False
        )

    def _accept(self) -> HttpSocket:
        return HttpSocket(self._gateway.services, self.sockets, self._site, self.gates, self._http)

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.transport is None or request.transport.is_closing():
            return self._pages.refusal(400, "The connection has closed.")
        socket = cast(HttpSocket, request.transport.get_protocol())
        try:
            return await self._route(request, socket, request.transport.get_extra_info("sockname"))
        except web.HTTPBadRequest:
            return self._refuse(socket, 400, "That is not a WebSocket handshake.")
        except ConnectionError:
            return self._pages.refusal(400, "The connection has closed.")
        except Exception as error:
            log.error("a request crashed: %s", describe_crash(error))
            return self._pages.refusal(500, "Sorry, the server hit a fault. Try again.")

    async def _route(
        self, request: web.BaseRequest, socket: HttpSocket, own_address: tuple[str, int]
    ) -> web.StreamResponse:
        site, headers, peer = self._site, request.headers, socket.host
        host = headers.get("Host", "")
        try:
            visitor = site.visitor(peer, headers.getall("X-Forwarded-For", ()))
        except ValueError:
            return self._refuse(socket, 400, "The proxy's X-Forwarded-For is not an IP address.")
        if why := socket.request_came(visitor):
            return self._refuse(socket, 429, why)
        if request.method not in ("GET", "HEAD"):
            response = self._refuse(socket, 405, "This site takes only GET and HEAD.")
            response.headers["Allow"] = "GET, HEAD"
            return response
        if (asset := self._pages.asset(request)) is not None:
            return asset
        invitation = self._gateway.services.invitation
        if not site.answers_to(host, peer, own_address[0], invitation.host if invitation else ""):
            return self._refuse(socket, 421, _WRONG_NAME)
        is_secure = site.is_secure(peer, host, headers.get("X-Forwarded-Proto", ""))
        secret = cookie.secret_in(request, is_secure)
        if request.path != SOCKET_PATH:
            return self._page(request, socket, secret or cookie.new_secret(), is_secure)
        if not site.is_own_page(headers.get("Origin", ""), host, is_secure):
            return self._refuse(socket, 403, "Only this site's own page may open its socket.")
        key = None if secret is None else cookie.fingerprint(secret)
        return await WebChannel(self._gateway, self._admission, socket, key).run(request)

    def _page(
        self, request: web.BaseRequest, socket: HttpSocket, secret: str, is_secure: bool
    ) -> web.Response:
        key, services = cookie.fingerprint(secret), self._gateway.services
        if why := self._admission.refusal(key, socket.host):
            return self._refuse(socket, 403, why)
        if len(path := request.rel_url.raw_path) > (most := services.limits.command_chars):
            return self._refuse(socket, 414, f"A path is {most} characters at most.")
        try:
            destination = Destination.parse(path)
        except UsageError:
            return self._pages.refusal(404, _NO_SUCH_PAGE)
        line = None
        if services.invitation is not None and self._gateway.access.admits(key):
            line = ssh_line(services.invitation, destination.command)
        response = self._pages.game(destination, line)
        cookie.give(response, secret, is_secure)
        return response

    def _refuse(self, socket: HttpSocket, status: int, why: str) -> web.Response:
        socket.log_refusal(why)
        return self._pages.refusal(status, why)
