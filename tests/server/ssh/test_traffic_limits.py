"""Too much input, and output that nobody reads."""

import socket
from random import Random
from unittest.mock import Mock

import pytest

from server.limits import Limits, Rate
from server.ssh.tcp import SshSocket
from server.ssh.transport import SshTransport
from tests.server.ssh.support import LOBBY, arrive, is_empty, online
from tests.support.client import ENTER, Client, connect
from tests.support.clock import FakeClock
from tests.support.servers import eventually

QUEUE_BYTES = 32 * 1024


async def test_keys_past_the_rate_are_dropped_but_ctrl_c_still_quits(serve):
    client = await arrive(await serve(input_bytes=Rate(16, 0)))
    client.send("?" * 17)
    await client.sees("too much input at once")
    assert LOBBY in client.text
    client.send("x" * 17 + "\x03")
    assert "Thanks for playing" in await client.ended()


async def test_a_long_paste_is_refused_and_a_short_one_is_taken(serve):
    client = await arrive(await serve(paste_bytes=10), "ann", "join lunch")
    client.send("t\x1b[200~far too long to take\x1b[201~")
    await client.sees("A paste can be 10 bytes at most.")
    client.send(f"\x1b[200~just right\x1b[201~{ENTER}")
    await client.sees("ann: just right")


@pytest.mark.parametrize(
    "packets", [[b"\x1b[200~" + b"x" * 10_000_000], [b"x"] * 100], ids=["huge", "tiny"]
)
async def test_a_flood_ends_the_session(serve, packets):
    client = await arrive(await serve(flood_bytes=Rate(4096, 0)))
    for packet in packets:
        client.send(packet)
    assert await client.ended() == "That was far too much input, so the connection was closed.\r\n"
    assert client.channel.get_exit_status() == 1


def test_the_socket_is_read_no_faster_than_its_rate():
    clock, transport, gateway = FakeClock(), Mock(), Mock()
    gateway.services.clock = clock
    gateway.services.limits = Limits(wire_bytes=Rate(8192, 2048))
    transport.get_extra_info.return_value = None
    tcp, read, start = SshSocket(gateway, None, set()), 0, clock.now()
    tcp.connection_made(transport)
    while clock.now() < start + 10:
        if transport.pause_reading.call_count > transport.resume_reading.call_count:
            clock.advance(0.05)
        else:
            bite = len(tcp.get_buffer(-1))
            tcp.buffer_updated(bite)
            read += bite
    assert read == pytest.approx(8192 + 10 * 2048, abs=1024)


async def test_a_throttled_client_is_slowed_and_not_lost(serve):
    server = await serve(wire_bytes=Rate(1024, 100_000))
    async with await connect(server.port) as connection:
        [tcp] = server.listener.sockets
        tcp._transport.pause_reading = paused = Mock(wraps=tcp._transport.pause_reading)
        for _ in range(10):
            connection.send_debug("x" * 1000)
        assert (await connection.run("help")).exit_status == 0
    assert paused.called


@pytest.mark.parametrize("where", ["channel", "socket"])
async def test_a_client_that_stops_reading_is_dropped_with_little_queued(serve, log, where):
    server = await serve(queued_output_bytes=QUEUE_BYTES, ping_patience_s=600)
    async with await connect(server.port) as connection:
        # With a huge window the channel never fills, and only the socket shows the backlog.
        window = 16 * 1024 if where == "channel" else 2**31
        channel, client = await connection.create_session(
            lambda: Client((80, 24)), term_type="xterm", encoding=None, window=window
        )
        await client.sees(LOBBY)
        sock = connection.get_extra_info("socket")
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 16 * 1024)
        (channel if where == "channel" else connection._transport).pause_reading()

        [tcp] = server.listener.sockets
        [server_side], written = tcp.ssh._channels.values(), 0

        def write_until_dropped():
            nonlocal written
            written += QUEUE_BYTES // 2
            SshTransport(tcp, server_side).write("x" * (QUEUE_BYTES // 2))
            assert written < 1_000_000
            return is_empty(server)

        await eventually(write_until_dropped)
        connection.abort()
    assert log().count("refused address=127.0.0.1 why='stopped reading' login='ann' key=none") == 1


@pytest.mark.parametrize("seed", range(4))
async def test_arbitrary_bytes_never_crash_a_session(serve, seed):
    rng = Random(seed)
    pieces = [b"\x1b", b"\x1b[", b"\x1b[A", b"\x1b[B", b"\r", b";", b"9", b"u", b"~", b"\x1b[<0;"]
    server = await serve()
    client = await arrive(server, "ann", "solo" if seed % 2 else None)
    for _ in range(40):
        noise = b"".join(rng.choice([rng.randbytes(2), *pieces]) for _ in range(6))
        client.send(noise.replace(b"\x03", b""))
    client.send("\x1b[201~\x03")
    assert (await client.ended()).startswith("Thanks for playing")
    assert online(server) == []
