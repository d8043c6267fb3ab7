"""What is assumed of asyncssh beyond its documentation. An upgrade must pass these."""

import asyncio
import inspect

import asyncssh
import pytest
from asyncssh.constants import MSG_IGNORE

from server.ssh.asyncssh_internals import SshConnection
from tests.support.client import PATIENCE_S, connect


def server_side(server):
    [socket] = server.listener.sockets
    return socket.ssh


async def test_a_name_that_saslprep_forbids_arrives_unchanged(server):
    async with await connect(server.port, "🦋\x07ª"):
        assert server_side(server).get_extra_info("username") == "🦋\x07ª"


async def test_reload_config_is_still_what_a_login_calls(server, monkeypatch):
    calls = []

    async def count(self):
        calls.append(self)

    assert inspect.iscoroutinefunction(asyncssh.SSHServerConnection.reload_config)
    monkeypatch.setattr(SshConnection, "reload_config", count)
    async with await connect(server.port):
        assert calls == [server_side(server)]


@pytest.mark.parametrize("ending", ["answer", "close"])
async def test_a_ping_waits_for_an_answer_or_the_close(server, ending):
    async with await connect(server.port) as connection:
        connection._transport.pause_reading()
        ping = asyncio.create_task(server_side(server).ping())
        await asyncio.wait([ping], timeout=0.05)
        assert not ping.done()
        (connection._transport.resume_reading if ending == "answer" else connection.abort)()
        await asyncio.wait_for(ping, PATIENCE_S)
        assert connection.is_closed() == (ending == "close")


async def test_a_connection_made_by_hand_uses_our_options(server):
    async with await connect(server.port, compression_algs=["zlib@openssh.com", "none"]) as made:
        assert made.get_extra_info("server_version") == "SSH-2.0-CheatingMoth"
        assert made.get_extra_info("send_compression") == "none"
    with pytest.raises(asyncssh.KeyExchangeFailed):
        await connect(server.port, kex_algs=["diffie-hellman-group18-sha512"])


async def test_asyncssh_hears_of_the_loss_of_its_socket(server):
    async with await connect(server.port):
        connection = server_side(server)
        assert not connection.is_closed()
    await asyncio.wait_for(connection.wait_closed(), PATIENCE_S)


async def test_asyncsshs_own_cap_on_logins_is_not_in_force(serve):
    """Its listener drops logins at random from the tenth on, with no reason given."""
    server = await serve()
    connections = await asyncio.gather(*(connect(server.port) for _ in range(40)))
    assert server.gateway.gate.open == 40
    for connection in connections:
        connection.close()


async def test_no_empty_packet_is_sent_before_each_real_one(server, monkeypatch):
    ignored = []
    handlers = asyncssh.SSHClientConnection._packet_handlers  # Both ends share this table.
    monkeypatch.setitem(handlers, MSG_IGNORE, lambda end, *_: ignored.append(end.is_server()))
    assert (await server.run("help")).exit_status == 0
    assert set(ignored) == {True}


async def test_a_key_and_a_guest_login_are_the_only_ways_in(server):
    """`Login` takes any login that is not a guest's as proof of the key last offered."""
    methods = await asyncssh.get_server_auth_methods("127.0.0.1", server.port, "ann", config=None)
    assert sorted(methods) == ["keyboard-interactive", "publickey"]
