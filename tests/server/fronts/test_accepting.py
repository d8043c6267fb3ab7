"""A socket that has just been accepted is served or closed, and never left hanging."""

import asyncio
import socket
import sys

import pytest

from tests.server.ssh.support import is_empty
from tests.support.client import PATIENCE_S
from tests.support.servers import eventually, inside_server


@pytest.mark.skipif(sys.platform != "linux", reason="25 is Linux's number for the option")
async def test_a_python_that_does_not_name_the_low_water_option_serves(tmp_path, monkeypatch):
    monkeypatch.delattr(socket, "TCP_NOTSENT_LOWAT", raising=False)
    async with inside_server(tmp_path) as server:
        await (await server.visit()).sees("Quick play")
        (accepted,) = server.listener.sockets
        sock = accepted._transport.get_extra_info("socket")
        assert sock.getsockopt(socket.IPPROTO_TCP, 25) == 4096


async def test_a_kernel_that_refuses_the_low_water_option_serves(tmp_path, monkeypatch):
    monkeypatch.setattr("server.fronts.tcp._TCP_NOTSENT_LOWAT", 9999)
    async with inside_server(tmp_path) as server:
        assert (await server.run("help")).exit_status == 0


@pytest.mark.parametrize(
    "broken", ["server.fronts.tcp._SOCKET_BUFFER_BYTES", "server.ssh.tcp.SshConnection"]
)
async def test_a_failure_while_accepting_closes_the_socket_and_is_logged(
    tmp_path, monkeypatch, caplog, broken
):
    async with inside_server(tmp_path) as server:
        with monkeypatch.context() as patch:
            patch.setattr(broken, None)
            reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
            async with asyncio.timeout(PATIENCE_S):
                assert await reader.read() == b""
            writer.close()
        await eventually(lambda: is_empty(server))
        assert "a connection could not be accepted: TypeError" in caplog.text
        assert (await server.run("help")).exit_status == 0
