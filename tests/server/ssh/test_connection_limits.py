"""The `serve` fixture also checks that each of these endings frees its place at the gate."""

import asyncio
import socket
import struct
from contextlib import AsyncExitStack

import asyncssh
import pytest

from server.fronts import tcp
from server.limits import Limits, Rate
from tests.server.ssh.support import (
    arrive,
    bare_socket,
    is_empty,
    list_keys,
    needs_openssh,
    online,
    openssh,
)
from tests.support.client import PATIENCE_S, connect, new_key
from tests.support.servers import eventually


async def refusal(server):
    with pytest.raises(asyncssh.DisconnectError) as caught:
        await connect(server.port)
    return caught.value.reason.removesuffix(f" (error {asyncssh.DISC_TOO_MANY_CONNECTIONS})")


@pytest.mark.parametrize(
    ("limits", "why"),
    [
        ({"connections": 2}, "The server is full. Try again in a few minutes."),
        ({"per_address": 2}, "Too many connections from your address (the limit is 2)."),
    ],
)
async def test_one_connection_too_many_is_told_why_until_another_leaves(serve, limits, why):
    server = await serve(**limits)
    async with await connect(server.port):
        async with await connect(server.port):
            assert await refusal(server) == why
        await eventually(lambda: server.gateway.gate.open == 1)
        assert (await server.run("help")).exit_status == 0


@needs_openssh
@pytest.mark.parametrize("limit", ["connections", "per_address"])
async def test_an_operator_gets_into_a_full_server_and_nobody_else_does(serve, limit):
    server, key = await serve(**{limit: 3}), new_key()
    list_keys(server, "admins", key)
    async with bare_socket(server), bare_socket(server), bare_socket(server):
        assert (await server.run("admin who", key=key)).exit_status == 0
        status, output = await openssh(server, "help")
    assert status == 255
    assert "The server is full" in output or "Too many connections" in output


async def test_no_limit_per_address_admits_more_than_the_default(serve):
    server = await serve(per_address=0)
    crowd = 2 * Limits().per_address + 10
    async with AsyncExitStack() as stack:
        for _ in range(crowd):
            await stack.enter_async_context(bare_socket(server))
        assert (server.gateway.gate.open, server.gateway.gate.refused) == (crowd, 0)


async def test_reconnecting_too_quickly_is_refused(serve, monkeypatch):
    monkeypatch.setattr(Limits, "connects", Rate(2, 0))
    server = await serve(crowded_wait_s=0)
    for _ in range(2):
        await server.run("help")
        await eventually(lambda: is_empty(server))
    assert "reconnecting too quickly" in await refusal(server)


async def test_sessions_in_a_loop_on_one_connection_count_as_reconnecting(serve, monkeypatch):
    monkeypatch.setattr(Limits, "connects", Rate(2, 0))
    server = await serve()
    async with await connect(server.port) as connection:
        results = [await connection.run("help") for _ in range(3)]
    assert [result.exit_status for result in results] == [0, 0, 1]
    assert "reconnecting too quickly" in results[2].stderr


async def test_only_those_not_logged_in_count_as_logging_in(serve):
    server = await serve(not_logged_in=2, per_address=0)
    async with await connect(server.port), bare_socket(server), bare_socket(server):
        assert server.gateway.gate.open == 3
        assert await refusal(server) == "Too many people are logging in. Try again in a moment."


async def test_refused_sockets_that_stay_open_are_bounded_and_then_closed(serve, monkeypatch):
    monkeypatch.setattr(tcp, "_LINGER_S", 0.3)
    server = await serve(connections=0, lingering=3)
    async with AsyncExitStack() as stack:
        for _ in range(10):
            await stack.enter_async_context(bare_socket(server))
            await asyncio.sleep(0)
            assert len(server.listener.sockets) <= 3
        await eventually(lambda: is_empty(server))


async def test_a_silent_socket_is_closed_at_the_login_time(serve):
    server = await serve(login_s=0.05)
    async with bare_socket(server) as (reader, _):
        last_words = await asyncio.wait_for(reader.read(), PATIENCE_S)
    assert b"No session began within 0.05 seconds." in last_words


def deadlines(server):
    return [each._deadline.when for each in server.listener.sockets]


async def test_only_a_visit_lifts_the_login_time(server):
    async with bare_socket(server):
        assert deadlines(server) != [None]
    await eventually(lambda: is_empty(server))
    async with await connect(server.port) as connection:
        before = deadlines(server)
        await connection.run("help")
        assert deadlines(server) == before != [None]
    await eventually(lambda: is_empty(server))
    await arrive(server)
    assert deadlines(server) == [None]


async def test_idling_ends_a_visit_to_the_lobby_but_not_a_game(serve):
    server = await serve(idle_s=0.3, ping_gap_s=0.02)
    await arrive(server, "ann", "solo")
    idler = await server.visit("bo")
    assert await idler.ended() == "You were idle for 0 minutes.\r\n"
    assert online(server) == ["ann"]


async def test_a_dead_link_is_noticed_and_its_socket_closed(serve, monkeypatch, log):
    monkeypatch.setattr(tcp, "_LINGER_S", 0.05)
    server = await serve(ping_gap_s=0.02, ping_patience_s=0.3)
    client = await server.visit()
    client.connection._transport.pause_reading()
    await eventually(lambda: is_empty(server))
    assert "disconnected name='ann' why='Your connection stopped answering.'" in log()


def test_by_default_a_dead_link_is_noticed_within_20_seconds():
    assert Limits().ping_gap_s + Limits().ping_patience_s < 20


async def test_a_long_command_is_refused(serve):
    server = await serve(command_chars=10)
    assert (await server.run("help".ljust(10))).exit_status == 0
    result = await server.run("help".ljust(11))
    assert (result.exit_status, result.stderr) == (1, "A command is 10 characters at most.\n")


@pytest.mark.parametrize(
    "words",
    [b"GET / HTTP/1.1\r\n\r\n", b"SSH-2.0-x\r\n" + b"\xff" * 64, b"SSH-2.0-\xff\r\n", b"x" * 9000],
    ids=["http", "huge packet", "bad version", "endless line"],
)
async def test_what_is_not_ssh_is_hung_up_on(serve, words):
    server = await serve(login_s=10 * PATIENCE_S)
    async with bare_socket(server) as (_, writer):
        writer.write(words)
        assert await eventually(lambda: is_empty(server))


async def test_a_reset_frees_the_place(server):
    async with bare_socket(server) as (_, writer):
        assert (server.gateway.gate.open, server.gateway.gate.not_logged_in) == (1, 1)
        at_once = struct.pack("ii", 1, 0)
        writer.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, at_once)
    await eventually(lambda: is_empty(server))


async def test_a_client_that_stays_after_quitting_is_hung_up_on(server, monkeypatch):
    monkeypatch.setattr(tcp, "_LINGER_S", 0.05)
    client = await arrive(server)
    client.send("\x03")
    assert "Thanks for playing" in await client.ended()
    await asyncio.wait_for(client.connection.wait_closed(), PATIENCE_S)


async def test_stopping_tells_a_guest_the_way_back(server):
    client = await arrive(server, "ann", "solo")
    code = server.hub.roster.named("ann").room.rejoin_code
    closing = server.stop()
    assert (await client.ended()).endswith(f" seat back: ssh -t moth.example.org rejoin {code}\r\n")
    client.drop()
    await closing


@needs_openssh
async def test_openssh_prints_the_refusal(serve):
    status, output = await openssh(await serve(connections=0), "help")
    assert status == 255
    assert "The server is full. Try again in a few minutes." in output
