"""A WebSocket as the transport of a player's connection."""

import asyncio
import struct

from aiohttp import WSMsgType, web

from moth_tui.contract.notices import Notice, Topic
from moth_tui.game import legal
from moth_tui.game.phases import Scoring
from moth_tui.language import Translator, speaking, tr, translator_for
from moth_tui.words.notices import notice_text
from server.hub.session import Session
from server.web.messages import Ended, Message, Status, Words, encode
from server.web.page_words import page_words
from server.web.paths import path_back
from server.web.tcp import HttpSocket

_PASSING = (Topic.RESTARTING, Topic.LINK_LOST, Topic.LINK_SILENT)


def _frame(kind: WSMsgType, payload: bytes) -> bytes:
    """RFC 6455, section 5.2.

    aiohttp sends only from a coroutine, which would run after other players' screens were drawn.
    A race is timed from the moment that `write` returns, so the cue must have gone by then.
    """
    first, size = 0x80 | kind, len(payload)
    if size < 126:
        return struct.pack("!BB", first, size) + payload
    if size < 1 << 16:
        return struct.pack("!BBH", first, 126, size) + payload
    return struct.pack("!BBQ", first, 127, size) + payload


class WebTransport:
    def __init__(self, socket: HttpSocket, websocket: web.WebSocketResponse) -> None:
        self.session: Session | None = None
        self.language = ""
        """The one that the browser asks for."""
        self._page_speaks: Translator | None = None
        self._socket = socket
        self._websocket = websocket
        self._status: Status | None = None
        self._pings = 0
        self._pong: asyncio.Future[float] | None = None
        self._has_ended = False

    @property
    def translator(self) -> Translator:
        return translator_for(self.language) if self.session is None else self.session.translator

    def write(self, text: str) -> None:
        frames = _frame(WSMsgType.BINARY, text.encode())
        if (translator := self.translator) is not self._page_speaks:
            self._page_speaks = translator
            with speaking(translator):
                frames += _frame(WSMsgType.TEXT, encode(Words(translator.code, page_words())))
        if self.session is not None and (status := _status(self.session)) != self._status:
            self._status = status
            frames += _frame(WSMsgType.TEXT, encode(status))
        self._send(frames)

    def send_status(self) -> None:
        if self.session is not None:
            self._status = _status(self.session)
            self.send(self._status)

    def send(self, message: Message) -> None:
        self._send(_frame(WSMsgType.TEXT, encode(message)))

    def unsent_bytes(self) -> int:
        return self._socket.unsent_bytes()

    async def ping(self) -> float:
        """The browser answers by itself, without waiting for the page's scripts."""
        self._pings += 1
        self._pong = asyncio.get_running_loop().create_future()
        self._send(_frame(WSMsgType.PING, b"%d" % self._pings))
        return await self._pong

    def pong_came(self, payload: bytes) -> None:
        if payload == b"%d" % self._pings and self._pong is not None and not self._pong.done():
            self._pong.set_result(self._socket.read_at)

    def ping_came(self, payload: bytes) -> None:
        self._send(_frame(WSMsgType.PONG, payload))

    def close(self, status: int, why: Notice | None) -> None:
        if why is None:
            self.end(Ended(tr("Thanks for playing."), to_lobby=True))
        else:
            self.end(Ended(notice_text(why), retry=why.topic in _PASSING))

    def end(self, last: Message) -> None:
        """The page closes the socket once it has read this."""
        self.send(last)
        self._has_ended, self.session = True, None
        self._socket.close_soon()

    def _send(self, frames: bytes) -> None:
        if not (self._has_ended or self._websocket.closed):
            self._socket.write(frames)


def _status(session: Session) -> Status:
    view = None if session.table is None else session.table.view
    is_asked = view is not None and not isinstance(view.phase, Scoring) and legal.default_move(view)
    return Status(path_back(session), bool(is_asked), session.settings.bell)
