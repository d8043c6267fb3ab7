"""A player on the game's WebSocket, who does what the page's script does, with no browser."""

import asyncio
import json
from contextlib import asynccontextmanager

import aiohttp

from server.web import cookie
from server.web.listener import SOCKET_PATH, WebListener
from server.web.site import Site
from tests.support.client import Client
from tests.support.servers import inside_server


async def open_socket(http, url, secret, headers=(), **options):
    """A header whose value is None is left out."""
    headers = {"Origin": url, "Cookie": secret and f"moth-door={secret}", **dict(headers)}
    headers = {name: value for name, value in headers.items() if value is not None}
    return await http.ws_connect(f"{url}{SOCKET_PATH}", headers=headers, **options)


class WebClient(Client):
    """`messages` holds the server's text frames. `secret` is the cookie."""

    _is_closing = False

    @classmethod
    async def open(
        cls, url, name="ann", path="/", *, secret=None, size=(80, 24), headers=(), **hello
    ):
        client = cls(size)
        client.secret, client.messages = secret or cookie.new_secret(), []
        client.key = cookie.fingerprint(client.secret)
        client._outbox = asyncio.Queue()
        client._http = aiohttp.ClientSession()
        try:
            client.socket = await open_socket(client._http, url, client.secret, headers)
        except BaseException:
            await client._http.close()
            raise
        client.say("hello", path=path, name=name, columns=size[0], rows=size[1], **hello)
        client.running = asyncio.create_task(client._run())
        await asyncio.sleep(0)  # A task that is cancelled before it starts would close nothing.
        return client

    def send(self, keys):
        self._outbox.put_nowait(keys if isinstance(keys, bytes) else keys.encode())

    def say(self, kind, **fields):
        self._outbox.put_nowait(json.dumps({"type": kind, **fields}))

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.say("resize", columns=columns, rows=rows)

    def latest(self, kind):
        return next((m for m in reversed(self.messages) if m["type"] == kind), {})

    async def told(self, kind, **fields):
        """Waits until the latest message of this kind has these fields, and returns it."""
        wanted = {"type": kind, **fields}.items()
        await self.until(lambda: wanted <= self.latest(kind).items())
        return self.latest(kind)

    def drop(self):
        if not self._is_closing:  # A second cancel would interrupt the closing.
            self._is_closing = True
            self.running.cancel()

    async def _run(self):
        writing = asyncio.create_task(self._write())
        try:
            async for frame in self.socket:
                if frame.type is aiohttp.WSMsgType.BINARY:
                    self.data_received(frame.data, None)
                elif frame.type is aiohttp.WSMsgType.TEXT:
                    self.messages.append(message := frame.json())
                    self._changed.set()
                    if message["type"] in ("ask", "ended"):
                        await self.socket.close()
        except ConnectionError:
            pass
        finally:
            self._is_closing = True
            writing.cancel()
            await asyncio.gather(writing, self._http.close(), return_exceptions=True)
            self.connection_lost(None)

    async def _write(self):
        while True:
            data = await self._outbox.get()
            await (self.socket.send_bytes if isinstance(data, bytes) else self.socket.send_str)(
                data
            )


@asynccontextmanager
async def inside_web_server(directory, *, site=None, **options):
    """`inside_server`, which also has `.url`, `.web` and `.browse`, the counterpart of `.visit`."""
    async with inside_server(directory, **options) as server:
        server.web = WebListener(server.gateway, site or Site())
        server.web_port = await server.web.listen("127.0.0.1", 0)
        server.url, server.web_clients = f"http://127.0.0.1:{server.web_port}", []

        async def browse(*arguments, **options):
            server.web_clients.append(await WebClient.open(server.url, *arguments, **options))
            return server.web_clients[-1]

        server.browse = browse
        try:
            yield server
        finally:
            for client in server.web_clients:
                client.drop()
            await asyncio.gather(*(c.running for c in server.web_clients), return_exceptions=True)
            server.web.stop_listening()
            for socket in list(server.web.sockets):
                socket.abort()
