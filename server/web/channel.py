"""One WebSocket, from the page's hello to its close."""

from contextlib import suppress
from functools import partial
from weakref import WeakKeyDictionary

from aiohttp import WSMessage, WSMsgType, web
from msgspec import DecodeError
from msgspec.structs import replace

from moth_tui.contract.notices import Notice, Refused, Topic
from moth_tui.contract.terminal import Terminal
from moth_tui.words.notices import notice_text, refusal_text
from server.fronts.connection import Connection, Front
from server.fronts.entry import Entry, UsageError
from server.fronts.gateway import Gateway
from server.fronts.lines import LineFront
from server.fronts.screen import ScreenFront
from server.hub.people.person import Identity, Person
from server.hub.session import Session
from server.store import Player
from server.web import cookie, first_visit, messages
from server.web.door import Door
from server.web.messages import Ask, Edit, Ended, Hello, Reload, Resize, Sound
from server.web.paths import Destination
from server.web.transport import WebTransport

_MALFORMED = "The server did not understand this page. Reload it."


class Tabs(WeakKeyDictionary[Person, str]):
    """Which tab each person in a browser is playing in."""


class WebChannel:
    def __init__(self, gateway: Gateway, tabs: Tabs, door: Door) -> None:
        self._gateway = gateway
        self._tabs = tabs
        self._door = door
        self._socket = door.socket
        # A few compressed bytes can unpack to megabytes, and compressing costs more than drawing.
        self._websocket = web.WebSocketResponse(
            autoping=False, compress=False, max_msg_size=messages.MOST_BYTES
        )
        self._transport = WebTransport(door.socket, self._websocket)
        self._connection: Connection | None = None
        self._screen: ScreenFront | None = None
        self._is_greeted = False

    async def run(self, request: web.BaseRequest) -> web.WebSocketResponse:
        await self._websocket.prepare(request)
        self._socket.await_hello()
        try:
            async for frame in self._websocket:
                await self._receive(frame)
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

    async def _receive(self, frame: WSMessage) -> None:
        connection = self._connection
        if frame.type is WSMsgType.PING:
            self._transport.ping_came(bytes(frame.data))
        elif frame.type is WSMsgType.PONG:
            self._transport.pong_came(bytes(frame.data))
        elif frame.type is WSMsgType.ERROR:
            self._socket.log_refusal("malformed or oversized frame")
        elif not self._is_greeted:
            self._is_greeted = True
            await self._greet(messages.decode_hello(frame.data))
        elif connection is None:
            return
        elif frame.type is WSMsgType.BINARY:
            connection.receive(frame.data, self._socket.read_at)
        else:
            self._obey(connection, messages.decode_later(frame.data))

    def _obey(self, connection: Connection, message: messages.Later) -> None:
        match message:
            case Resize(columns, rows):
                connection.resize(columns, rows)
            case Edit(prompt_id, text):
                if self._screen is not None:
                    edit = partial(self._screen.edit, prompt_id, text, self._socket.read_at)
                    connection.take_input(len(text), edit)
            case Sound(is_on):
                connection.take_input(0, partial(self._switch_sound, connection.session, is_on))
            case _:
                self._transport.send(message)

    def _switch_sound(self, session: Session, is_on: bool) -> None:
        with suppress(Refused):  # The status then puts the page's switch back.
            session.account.save_settings(replace(session.settings, bell=is_on))
        self._transport.send_status()
        session.tell()

    async def _greet(self, hello: Hello) -> None:
        if not self._socket.is_open:  # It closed with this frame unread, and gave its place back.
            return
        if hello.path.startswith(cookie.PATH):
            self._transport.end(await self._door.obstacle(hello.passphrase) or Reload())
            return
        destination = Destination.parse(hello.path)
        entry, key = destination.entry, self._door.key
        if obstacle := await self._door.obstacle(hello.passphrase):
            if isinstance(obstacle, Ask) and self._needs_name(entry):
                obstacle = replace(obstacle, name=first_visit.blind_suggestion())
            self._transport.end(obstacle)
            return
        identity = Identity(hello.name or "", key, self._socket.origin, destination.is_plain)
        if entry.verb == "wall":
            # A wall is nobody's, so it takes no record, and no seat from its owner's other tab.
            identity = Identity("wall", None, self._socket.origin, destination.is_plain)
        elif self._player() is None:
            link_code = hello.link_code
            if entry.verb == "link":
                if link_code is None and hello.name is None:
                    link_code = entry.choices.secret
                destination = destination._replace(entry=Entry())
            if ask := first_visit.question(self._gateway.hub, identity, hello.name, link_code):
                self._transport.end(ask)
                return
        elif hello.is_retry and self._plays_elsewhere(hello.tab):
            self._transport.end(Ended(notice_text(Notice(Topic.CONNECTED_ELSEWHERE))))
            return
        self._play(identity, destination, hello)

    def _player(self) -> Player | None:
        key = self._door.key
        return None if key is None else self._gateway.services.store.players.by_key(key)

    def _needs_name(self, entry: Entry) -> bool:
        return entry.verb not in ("wall", "link") and self._player() is None

    def _plays_elsewhere(self, tab: str) -> bool:
        player = self._player()
        online = None if player is None else self._gateway.hub.roster.playing_as(player.id)
        return online is not None and self._tabs.get(online) != tab

    def _play(self, identity: Identity, destination: Destination, hello: Hello) -> None:
        socket, transport, verb = self._socket, self._transport, destination.entry.verb

        def new_front(session: Session) -> Front:
            transport.session = session
            self._tabs[session] = hello.tab
            if destination.is_plain:
                return LineFront(session, None, False, transport.write)
            terminal = Terminal(is_browser=True, is_touch=hello.is_touch, zone=hello.zone)
            size, starting = (hello.columns, hello.rows), self._gateway.starting
            self._screen = ScreenFront(session, terminal, size, transport.write, starting)
            return self._screen

        try:
            connection = self._gateway.connect(identity, destination.entry, transport, new_front)
        except Refused as error:
            socket.log("answered", f"{socket.who} command={verb} status=1")
            transport.end(Ended(refusal_text(error), to_lobby=True))
            return
        self._connection = connection
        socket.player_came()
        socket.log("connected", f"name={connection.session.name!r} {socket.who} command={verb}")
