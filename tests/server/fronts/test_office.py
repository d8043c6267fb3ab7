"""An office is one address: one colleague's dead links or polling never keep the others out."""

import asyncio
import json

import aiohttp
import asyncssh
import pytest

from server.fronts.gate import Gate
from server.limits import Limits
from server.web import cookie
from server.web.tcp import RequestGates
from tests.server.ssh.support import online
from tests.support.client import PATIENCE_S, connect, new_key
from tests.support.servers import eventually
from tests.support.web import inside_web_server, open_socket

PATIENT = {"ping_patience_s": 10 * PATIENCE_S, "request_s": PATIENCE_S}
"""So that only the door can find a dead link."""


async def come(server, name, key=None):
    client = await server.visit(name, "plain", key=key, term=None)
    await client.until(lambda: client.raw)
    return client


@pytest.mark.parametrize("has_keys", [True, False])
async def test_forty_who_lose_the_network_all_get_back_at_once(tmp_path, has_keys):
    keys = {f"p{number}": new_key() if has_keys else None for number in range(40)}
    async with inside_web_server(tmp_path, limits=Limits(**PATIENT)) as server:
        for client in await asyncio.gather(*(come(server, *each) for each in keys.items())):
            client.connection._transport.pause_reading()
        await asyncio.gather(*(come(server, *each) for each in keys.items()))
        assert server.gateway.gate.refused == 0


async def test_dead_browsers_make_room_and_live_ones_do_not(tmp_path):
    limits = Limits(per_address=4, ping_gap_s=PATIENCE_S, **PATIENT)
    async with (
        inside_web_server(tmp_path, limits=limits) as server,
        aiohttp.ClientSession() as http,
    ):
        await come(server, "ann")
        await (await server.browse("bo", "/plain")).told("status")
        dead = [await open_socket(http, server.url, cookie.new_secret()) for _ in range(2)]
        for socket, name in zip(dead, ("cy", "di"), strict=True):
            await socket.send_str(json.dumps({"type": "hello", "name": name, "path": "/plain"}))
        await eventually(lambda: len(online(server)) == 4)
        await (await server.browse("ed", "/plain")).told("status")
        await come(server, "flo")
        with pytest.raises(asyncssh.DisconnectError, match="the limit is 4"):
            await connect(server.port)
        assert len(online(server)) == 6


def test_links_that_play_dead_double_the_limit_at_most():
    gate = Gate(Limits(per_address=3))
    assert [gate.enter("a", now, dead_links=99) for now in range(9)].count(None) == 6


def test_sixty_first_visits_fit_the_limits_on_requests():
    """Each browser fetches about twenty things, over six sockets at once."""
    gate = RequestGates(Limits()).direct
    assert {gate.enter("office", 0) for _ in range(60 * 6)} == {None}
    assert {gate.count_connect("office", 0) for _ in range(60 * 20)} == {None}


async def test_a_script_that_connects_in_a_loop_is_slowed_and_never_refused(tmp_path):
    async with inside_web_server(tmp_path, limits=Limits(per_address=4)) as server:
        gate, clock = server.gateway.gate, server.hub.services.clock
        while gate.count_connect("127.0.0.1", clock.now()) is None:
            pass
        assert (await server.run("help")).exit_status == 0
        assert gate.refused == 0


async def test_sessions_in_a_loop_leave_half_of_the_connects_to_colleagues(tmp_path):
    async with inside_web_server(tmp_path, limits=Limits(per_address=8)) as server:
        async with await connect(server.port) as shared:
            while (await shared.run("help")).exit_status == 0:
                pass
        gate, now = server.gateway.gate, server.hub.services.clock.now()
        assert [gate.count_connect("127.0.0.1", now) for _ in range(7)] == [None] * 7
