"""What the tests of the web layer share."""

import asyncio
from contextlib import asynccontextmanager, suppress
from ipaddress import ip_network

import aiohttp

from server.web.listener import KNOCK_PATH
from server.web.site import Site
from tests.server.ssh.support import LOBBY, TABLE
from tests.support.client import PATIENCE_S

BEHIND_PROXY = Site(proxies=(ip_network("127.0.0.1"),))


def is_empty(server):
    gates = server.gateway.gate, server.web.gates.direct, server.web.gates.proxied
    counts = [count for gate in gates for count in (gate.open, gate.not_logged_in)]
    return not (any(counts) or server.web.sockets or server.hub.roster.online)


async def arrive(server, name="ann", path="/", **options):
    client = await server.browse(name, path, **options)
    await client.sees({"/": LOBBY, "/solo": TABLE}.get(path) or path.rpartition("/")[2])
    return client


async def fetch(server, path="/", method="GET", **headers):
    """The response, with its `.page` read. A header's dashes are written as underscores."""
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    async with aiohttp.request(method, server.url + path, headers=headers) as response:
        response.page = await response.text()
        return response


async def knock(server, origin=None, **headers):
    """What the page asks before each socket."""
    return await fetch(server, f"{KNOCK_PATH}?origin={origin}" if origin else KNOCK_PATH, **headers)


@asynccontextmanager
async def bare_socket(server):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.web_port)
    try:
        yield reader, writer
    finally:
        writer.close()


async def answer_to(server, request):
    """All that the server sends before it closes the socket."""
    async with bare_socket(server) as (reader, writer), asyncio.timeout(PATIENCE_S):
        writer.write(request)
        with suppress(ConnectionResetError):
            return await reader.read()
        return b""
