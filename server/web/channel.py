"""One WebSocket, from the page's hello to its close."""

from contextlib import suppress
from functools import partial
from weakref import WeakKeyDictionary

from aiohttp import WSMessage, WSMsgType, web
from msgspec import DecodeError
from msgspec.structs import replace

from moth_tui.contract.notices import Notice, Refused, Topic
from moth_tui.contract.terminal import Terminal
from moth_tui.language import Phrase, from_accept_language, speaking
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

_MALFORMED = Phrase("The server did not understand this page. Reload it.")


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
            with speaking(self._transport.translator):
                self._transport.end(Ended(_MALFORMED()))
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
                    edit = partial(self._screen.edit, prompt_id, text)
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
        language = self._transport.language = from_accept_language(hello.language)
        if hello.path.startswith(cookie.PATH):
            with speaking(self._transport.translator):
                self._transport.end(await self._door.obstacle(hello.passphrase) or Reload())
            return
        entry, is_plain, _ = Destination.parse(hello.path)
        name, key = hello.name or "", self._door.key
        identity = Identity(name, key, self._socket.origin, is_plain, language=language)
        is_new = self._player() is None
        with speaking(self._transport.translator):
            obstacle = await self._obstacle(identity, entry, hello)
        if obstacle is not None:
            self._transport.end(obstacle)
        elif is_new and entry.verb == "link":  # The form has dealt with the code.
            self._play(identity, Entry(), is_plain, hello)
        else:
            self._play(identity, entry, is_plain, hello)

    async def _obstacle(self, identity: Identity, entry: Entry, hello: Hello) -> Ask | Ended | None:
        """What the page is told instead of being let in, or None."""
        obstacle = await self._door.obstacle(hello.passphrase)
        player, hub = self._player(), self._gateway.hub
        if isinstance(obstacle, Ask) and player is None and entry.verb not in ("wall", "link"):
            return replace(obstacle, name=first_visit.blind_suggestion())
        if obstacle is not None or entry.verb == "wall":
            return obstacle
        if player is None:
            link_code = hello.link_code
            if entry.verb == "link" and link_code is None and hello.name is None:
                link_code = entry.choices.secret
            return first_visit.question(hub, identity, hello.name, link_code)
        online = hub.roster.playing_as(player.id)
        if hello.is_retry and online is not None and self._tabs.get(online) != hello.tab:
            return Ended(notice_text(Notice(Topic.CONNECTED_ELSEWHERE)))
        return None

    def _player(self) -> Player | None:
        key = self._door.key
        return None if key is None else self._gateway.services.store.players.by_key(key)

    def _play(self, identity: Identity, entry: Entry, is_plain: bool, hello: Hello) -> None:
        socket, transport, verb = self._socket, self._transport, entry.verb

        def new_front(session: Session) -> Front:
            transport.session = session
            self._tabs[session] = hello.tab
            if is_plain:
                return LineFront(session, None, False, transport.write)
            terminal = Terminal(is_browser=True, is_touch=hello.is_touch, zone=hello.zone)
            size, starting = (hello.columns, hello.rows), self._gateway.starting
            self._screen = ScreenFront(session, terminal, size, transport.write, starting)
            return self._screen

        try:
            connection = self._gateway.connect(identity, entry, transport, new_front)
        except Refused as error:
            socket.log("answered", f"{socket.who} command={verb} status=1")
            with speaking(transport.translator):
                transport.end(Ended(refusal_text(error), to_lobby=True))
            return
        self._connection = connection
        socket.player_came()
        socket.log("connected", f"name={connection.session.name!r} {socket.who} command={verb}")
