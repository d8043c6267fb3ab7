"""One WebSocket, from the page's hello to its close."""

from aiohttp import WSMessage, WSMsgType, web
from msgspec import DecodeError

from moth_tui.contract.notices import Refused
from moth_tui.contract.terminal import Terminal
from moth_tui.words.notices import refusal_text
from server.fronts.connection import Connection, Front
from server.fronts.entry import UsageError
from server.fronts.gateway import Gateway
from server.fronts.lines import LineFront
from server.fronts.screen import ScreenFront
from server.hub.people.person import Identity
from server.hub.session import Session
from server.web import messages
from server.web.admission import Admission
from server.web.messages import Ended, Hello, Resize
from server.web.paths import Destination
from server.web.tcp import HttpSocket
from server.web.transport import WebTransport

_NO_COOKIE = "This site needs a cookie to know whose seat is whose. Allow cookies, and reload."
_MALFORMED = "The server did not understand this page. Reload it."


class WebChannel:
    def __init__(
        self, gateway: Gateway, admission: Admission, socket: HttpSocket, key: str | None
    ) -> None:
        self._gateway = gateway
        self._admission = admission
        self._socket = socket
        self._key = key
        # A few compressed bytes can unpack to megabytes, and compressing costs more than drawing.
        self._websocket = web.WebSocketResponse(
            autoping=False, compress=False, max_msg_size=messages.MOST_BYTES
        )
        self._transport = WebTransport(socket, self._websocket)
        self._connection: Connection | None = None
        self._is_greeted = False

    async def run(self, request: web.BaseRequest) -> web.WebSocketResponse:
        await self._websocket.prepare(request)
        self._socket.await_hello()
        try:
            async for frame in self._websocket:
                self._receive(frame)
        except (DecodeError, UnicodeDecodeError, RecursionError, UsageError):
            self._socket.log_refusal("malformed message")
            self._transport.end(Ended(_MALFORMED))
        finally:
            if self._connection is not None:
                self._connection.lost()
            # aiohttp keeps why a socket broke, and that error's frames would make a cycle with it.
            if (error := self._websocket.exception()) is not None:
                error.__traceback__ = error.__context__ = None
        return self._websocket

    def _receive(self, frame: WSMessage) -> None:
        connection = self._connection
        if frame.type is WSMsgType.PING:
            self._transport.ping_came(bytes(frame.data))
        elif frame.type is WSMsgType.PONG:
            self._transport.pong_came(bytes(frame.data))
        elif frame.type is WSMsgType.ERROR:
            self._socket.log_refusal("malformed or oversized frame")
        elif not self._is_greeted:
            self._is_greeted = True
            self._greet(messages.decode_hello(frame.data))
        elif connection is None:
            return
        elif frame.type is WSMsgType.BINARY:
            connection.receive(frame.data, self._socket.read_at)
        elif isinstance(message := messages.decode_later(frame.data), Resize):
            connection.resize(message.columns, message.rows)
        else:
            self._transport.send(message)

    def _greet(self, hello: Hello) -> None:
        destination, socket = Destination.parse(hello.path), self._socket
        if not socket.is_open:  # It closed with this frame unread, and has given its place back.
            return
        socket.who = f"key={self._key or 'none'}"
        if self._key is None:
            self._transport.end(Ended(_NO_COOKIE))
        elif obstacle := self._admission.obstacle(self._key, socket, hello):
            self._transport.end(obstacle)
        else:
            self._play(destination, hello)

    def _play(self, destination: Destination, hello: Hello) -> None:
        socket, transport, verb = self._socket, self._transport, destination.entry.verb

        def new_front(session: Session) -> Front:
            transport.session = session
            self._admission.tabs[session] = hello.tab
            if destination.is_plain:
                return LineFront(session, None, False, transport.write)
            size = hello.columns, hello.rows
            return ScreenFront(session, Terminal(), size, transport.write, self._gateway.starting)

        identity = Identity(hello.name or "", self._key, socket.origin, destination.is_plain)
        try:
            connection = self._gateway.connect(identity, destination.entry, transport, new_front)
        except Refused as error:
            socket.log("answered", f"key={self._key} command={verb} status=1")
            transport.end(Ended(refusal_text(error), to_lobby=True))
            return
        self._connection = connection
        socket.player_came()
        socket.log("connected", f"name={connection.session.name!r} key={self._key} command={verb}")
