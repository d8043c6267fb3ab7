"""Too many, too large, too slow and malformed: each is refused, and a table plays on."""

import asyncio
import gc
import json
import re
from contextlib import AsyncExitStack

import aiohttp
import pytest
from aiohttp import web

from server.fronts import tcp
from server.limits import Rate
from server.web import cookie
from server.web.channel import WebChannel
from server.web.tcp import HttpSocket
from tests.server.ssh.support import LOBBY, online
from tests.server.web.support import BEHIND_PROXY, answer_to, arrive, bare_socket, fetch
from tests.support.client import PATIENCE_S
from tests.support.servers import eventually
from tests.support.web import open_socket

HELLO = json.dumps({"type": "hello", "name": "ann"})


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as session:
        yield session


async def until_closed(socket):
    async with asyncio.timeout(PATIENCE_S):
        return [frame async for frame in socket]


async def is_playing(client):
    client.say("alive")
    return await client.told("alive")


async def test_browsers_and_ssh_share_the_servers_places(serve):
    server = await serve(connections=2)
    await (await server.visit("ann")).sees(LOBBY)
    bo = await arrive(server, "bo")
    assert "full" in (await (await server.browse("cy")).told("ended", retry=True))["words"]
    assert "full" in server.gateway.gate.enter("192.0.2.1", 0)()
    bo.drop()
    await eventually(lambda: server.gateway.gate.open == 1)
    await arrive(server, "cy")


async def test_forty_colleagues_at_one_address_can_follow_a_link_together(server):
    async def follow_link(number):
        assert {(await fetch(server)).status for _ in range(12)} == {200}
        await (first := await server.browse(None)).told("ask")
        await (await server.browse(f"p{number}", "/plain", secret=first.secret)).told("status")

    await asyncio.gather(*map(follow_link, range(40)))
    assert len(online(server)) == 40


async def test_idle_requests_are_bounded_and_take_no_players_place(serve):
    server = await serve(web_requests=4)
    player = await arrive(server)
    async with AsyncExitStack() as stack:
        for _ in range(2):
            await stack.enter_async_context(bare_socket(server))
        assert (await fetch(server)).status == 503
        assert server.gateway.gate.open == 1 and await is_playing(player)


@pytest.mark.parametrize(("site", "status"), [(None, 503), (BEHIND_PROXY, 429)])
async def test_one_address_cannot_fetch_without_end(serve, site, status):
    server = await serve(site, per_address=1, crowded_wait_s=0)
    async with asyncio.timeout(PATIENCE_S):
        while (response := await fetch(server, X_Forwarded_For="192.0.2.1")).status == 200:
            pass
    assert response.status == status and "too quickly" in response.page


async def test_a_script_that_polls_a_page_is_slowed_before_it_uses_up_its_address(serve):
    server = await serve(per_address=1, crowded_wait_s=1)
    gate, clock = server.web.gates.direct, server.hub.services.clock
    while not gate.is_hurried("127.0.0.1", clock.now()):
        gate.count_connect("127.0.0.1", clock.now())
    for _ in range(8):
        gate.count_connect("127.0.0.1", clock.now())
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(fetch(server), 0.3)


@pytest.mark.parametrize("sent", [b"", b"GET / HTTP/1.1\r\nHost: loc"])
async def test_a_request_that_does_not_arrive_is_cut_off(serve, sent):
    server = await serve(request_s=0.05, login_s=10 * PATIENCE_S)
    assert await answer_to(server, sent) == b""


async def test_a_socket_that_never_says_hello_is_cut_off(serve, http):
    server = await serve(request_s=3, login_s=10 * PATIENCE_S)
    socket = await open_socket(http, server.url, cookie.new_secret())
    assert await until_closed(socket) == []


@pytest.mark.parametrize(
    ("request_bytes", "status"),
    [
        (b"SSH-2.0-OpenSSH_9.2\r\n\r\n", 400),
        (b"\x16\x03\x01\x02\x00\x01\x00\x01\xfc\x03\x03\r\n\r\n", 400),
        (b"GET / HTTP/1.1\r\nHost: x\r\nX: " + b"x" * 8200 + b"\r\n\r\n", 400),
        (b"GET /join/" + b"x" * 500 + b" HTTP/1.1\r\nHost: x\r\n\r\n", 414),
        (b"GET /\xff\xfe HTTP/1.1\r\nHost: \xff\r\nCookie: \xff=;;\r\n\r\n", "40[04]"),
        (b"GET /join/\xff HTTP/1.1\r\nHost: x\r\n\r\n", "[24]00"),
        (b"POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 999999999\r\n\r\n", 405),
        (b"GET /moth-door/socket HTTP/1.1\r\nHost: x\r\nOrigin: http://x\r\n\r\n", 400),
    ],
    ids=range(8),
)
async def test_a_bad_request_is_answered_and_closed(server, request_bytes, status):
    player = await arrive(server)
    assert re.match(rf"HTTP/1\.. {status} ".encode(), await answer_to(server, request_bytes))
    assert await is_playing(player)


@pytest.mark.parametrize(
    "frames",
    [
        ["not json"],
        [b'{"type": "hello", "name": "\xff"}'],
        ['{"type": "hello", "columns": -1}'],
        ['{"type": "hello", "name": "\\ud800"}'],
        ['{"type": "hello", "path": "/admin/who"}'],
        ['{"type": "hello", "x": ' + "[" * 7000 + "}"],
        [HELLO, HELLO],
        [HELLO, '{"type": "resize", "columns": 1e99, "rows": 24}'],
        [HELLO, b"x" * 9000],
    ],
    ids=range(9),
)
async def test_a_malformed_or_oversized_frame_ends_only_its_own_socket(server, http, frames):
    player = await arrive(server, "bo", "/solo")
    socket = await open_socket(http, server.url, cookie.new_secret())
    for frame in frames:
        await (socket.send_bytes if isinstance(frame, bytes) else socket.send_str)(frame)
    await until_closed(socket)
    await eventually(lambda: online(server) == ["bo"])
    assert await is_playing(player)


async def test_compression_is_never_agreed(server, http):
    socket = await open_socket(http, server.url, cookie.new_secret(), compress=15)
    assert not socket.compress


async def test_a_flood_of_keys_ends_the_session(serve):
    client = await arrive(await serve(flood_bytes=Rate(4096, 0.001)))
    for _ in range(5):
        client.send("x" * 1000)
    assert "too much input" in (await client.told("ended", retry=False))["words"]


async def test_a_socket_that_answers_no_ping_is_dropped_and_may_come_back(serve, http, monkeypatch):
    monkeypatch.setattr(tcp, "_LINGER_S", 0.2)
    server = await serve(ping_patience_s=0.2)
    socket = await open_socket(http, server.url, cookie.new_secret(), autoping=False)
    await socket.send_str(HELLO)
    frames = await until_closed(socket)
    assert frames[-1].json().items() >= {"type": "ended", "retry": True}.items()


async def test_the_round_trip_is_what_the_pongs_take(server, http):
    socket = await open_socket(http, server.url, cookie.new_secret(), autoping=False)
    await socket.send_str(HELLO)
    async for frame in socket:
        if frame.type is aiohttp.WSMsgType.PING:
            if server.hub.roster.named("ann").ping_ms or int(frame.data) > 7:
                break
            await socket.pong(b"an early answer to another ping")
            await asyncio.sleep(0.05)
            await socket.pong(frame.data)
    assert server.hub.roster.named("ann").ping_ms >= 50


async def test_an_idle_page_is_ended_and_stays_away(serve):
    client = await (await serve(idle_s=0)).browse()
    assert "idle" in (await client.told("ended", retry=False))["words"]


async def test_a_page_that_stops_reading_is_dropped(serve, http):
    server = await serve(queued_output_bytes=64 * 1024, ping_patience_s=10 * PATIENCE_S)
    socket = await open_socket(http, server.url, cookie.new_secret())
    await socket.send_str(HELLO)
    await eventually(lambda: online(server))
    [tcp_socket] = server.web.sockets
    for _ in range(1000):
        tcp_socket.write(bytes(16 * 1024))
    await eventually(lambda: not online(server))


async def test_a_broken_socket_is_freed_without_the_collector(server):
    def held():
        kinds = web.WebSocketResponse, HttpSocket, WebChannel
        return sum(type(thing) in kinds for thing in gc.get_objects())

    gc.collect()
    gc.disable()
    try:
        before = held()
        await (await server.browse("ann", "/plain")).told("status")
        assert held() == before + 3
        next(iter(server.web.sockets)).abort()
        await eventually(lambda: held() <= before)
    finally:
        gc.enable()
