"""No shell, no files and no forwarding. Every target is a listener or a file of the test's own."""

import asyncio
import tempfile
from pathlib import Path

import asyncssh
import pytest
from asyncssh.packet import Boolean, String, UInt32

from tests.server.ssh.support import LOBBY, arrive
from tests.support.client import connect


@pytest.fixture
async def connection(server):
    async with await connect(server.port) as connection:
        yield connection


@pytest.fixture
def socket_path():
    with tempfile.TemporaryDirectory() as directory:  # tmp_path may be too long for a socket.
        yield Path(directory) / "socket"


def hang_up(reader, writer):
    writer.close()


@pytest.mark.parametrize(
    "command", ["touch {}", "sh -c 'touch {}'", "help; touch {}", "$(touch {})"]
)
async def test_a_shell_command_is_not_run(server, tmp_path, command):
    result = await server.run(command.format(tmp_path / "made"))
    assert (result.exit_status, result.stderr[:15]) == (2, "Unknown command")
    assert not (tmp_path / "made").exists()


async def test_sftp_is_refused(connection):
    with pytest.raises(asyncssh.ChannelOpenError, match="request failed"):
        await connection.start_sftp_client()


async def test_scp_copies_nothing_either_way(server, tmp_path):
    source, copy = tmp_path / "source", tmp_path / "copy"
    source.write_text("text")
    for is_upload in (True, False):
        async with await connect(server.port) as connection:
            ends = (source, (connection, copy)) if is_upload else ((connection, source), copy)
            with pytest.raises((asyncssh.SFTPError, BrokenPipeError)):
                await asyncssh.scp(*ends)
    assert not copy.exists()


async def test_local_port_forwarding_is_refused(connection):
    async with await asyncio.start_server(hang_up, "127.0.0.1", 0) as target:
        with pytest.raises(asyncssh.ChannelOpenError, match="refused"):
            await connection.open_connection(*target.sockets[0].getsockname())


async def test_remote_port_forwarding_is_refused(connection):
    with pytest.raises(asyncssh.ChannelListenError):
        await connection.start_server(lambda *_: hang_up, "127.0.0.1", 0)


async def test_local_socket_forwarding_is_refused(connection, socket_path):
    async with await asyncio.start_unix_server(hang_up, socket_path):
        with pytest.raises(asyncssh.ChannelOpenError, match="refused"):
            await connection.open_unix_connection(str(socket_path))


async def test_remote_socket_forwarding_is_refused(connection, socket_path):
    with pytest.raises(asyncssh.ChannelListenError):
        await connection.start_unix_server(lambda: hang_up, str(socket_path))
    assert not socket_path.exists()


async def test_agent_and_x11_forwarding_are_refused(server):
    client = await arrive(server)
    # The public client hides the agent's answer, and needs a display before it asks for X11.
    ask = client.channel._make_request
    assert await ask(b"auth-agent-req@openssh.com") is False
    cookie = (Boolean(False), String("MIT-MAGIC-COOKIE-1"), String("00" * 16), UInt32(0))
    assert await ask(b"x11-req", *cookie) is False
    assert await ask(b"window-change", *map(UInt32, (80, 24, 0, 0))) is True


async def test_a_second_session_is_refused(server):
    client = await arrive(server)
    with pytest.raises(asyncssh.ChannelOpenError, match="Too many open sessions"):
        await client.connection.run("help")


async def test_no_key_opens_a_palette_or_writes_a_file(server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    files = set(tmp_path.rglob("*"))
    client = await arrive(server)
    # Ctrl with P, backslash, Q, S, Z and D, then F2 and F12.
    client.send("\x10\x1c\x11\x13\x1a\x04\x1bOQ\x1b[24~?")
    await client.until(lambda: LOBBY not in client.text)
    client.send("q")
    await client.sees(LOBBY)
    assert b"Search for commands" not in client.raw
    assert set(tmp_path.rglob("*")) == files
