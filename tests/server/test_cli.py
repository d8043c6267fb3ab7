"""`moth` as a real process."""

import asyncio
import os
import re
import socket
import sqlite3
import stat
from contextlib import closing

import asyncssh
import pytest

from tests.server.ssh.support import arrive, bare_socket
from tests.support.client import PATIENCE_S, connect, new_key
from tests.support.servers import MOTH, inside_server, real_server


def has_ipv6_loopback():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


needs_ipv6 = pytest.mark.skipif(not has_ipv6_loopback(), reason="this machine has no ::1")


@pytest.fixture(autouse=True)
def own_settings(monkeypatch, tmp_path):
    for name in [name for name in os.environ if name.startswith("MOTH_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("MOTH_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("MOTH_PORT", "0")


async def moth(*arguments):
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        MOTH, *map(str, arguments), stdin=pipe, stdout=pipe, stderr=pipe
    )
    try:
        out, err = await asyncio.wait_for(process.communicate(), PATIENCE_S)
    except TimeoutError:
        process.kill()
        raise
    return process.returncode, out.decode(), err.decode()


async def complaint(*arguments, status=1):
    """Its one line."""
    result = await moth(*arguments)
    assert result[:2] == (status, ""), result
    [line] = result[2].splitlines()
    assert line.startswith("moth: ")
    return line


async def host_key_seen(server):
    async with await connect(server.port) as connection:
        return connection.get_server_host_key().get_fingerprint()


async def test_a_first_start_a_sigterm_and_a_restart(tmp_path):
    async with real_server(tmp_path) as server:
        fingerprint = await host_key_seen(server)
        assert f"\n  ssh -p {server.port} 127.0.0.1\n\nHost key: {fingerprint}\n" in server.welcome
        client = await arrive(server)
        server.process.terminate()
        assert (await client.ended()).startswith("The server is restarting.")
        client.drop()
        assert await server.process.wait() == 0
        assert b"To let colleagues in" in await server.process.stdout.read()
    levels = {line.split()[2] for line in server.log.read_text().splitlines()}
    assert levels == {"INFO"}
    assert stat.S_IMODE((tmp_path / "keys/ssh_host_ed25519_key").stat().st_mode) == 0o600
    async with real_server(tmp_path) as server:
        assert await host_key_seen(server) == fingerprint


async def test_other_commands_beside_a_running_server(tmp_path):
    copy = tmp_path / "copy.db"
    async with real_server(tmp_path) as server:
        await arrive(server, "ann", key=new_key())
        health, backup, same_port, same_data = await asyncio.gather(
            moth("health", "--port", server.port),
            moth("backup", copy),
            complaint("serve", "--port", server.port, "--data-dir", tmp_path / "other"),
            complaint("serve"),
        )
        assert (await server.run("help")).exit_status == 0
    assert health == (0, "ok\n", "")
    assert backup == (0, f"Backed up to {copy}\n", "")
    with closing(sqlite3.connect(copy)) as database:
        assert database.execute("SELECT name FROM players").fetchall() == [("ann",)]
    assert f"port {server.port}: address already in use" in same_port
    assert f"Another server is using {tmp_path}" in same_data


async def test_variables_set_flags_and_flags_win(tmp_path):
    variables = {
        "MOTH_PORT": "not used",
        "MOTH_KEYS_DIR": str(tmp_path / "elsewhere"),
        "MOTH_PUBLIC_HOST": "moth.example.org",
        "MOTH_MAX_PER_ADDRESS": "2",
    }
    async with real_server(tmp_path, env=os.environ | variables) as server:
        assert f"  ssh -p {server.port} moth.example.org\n" in server.welcome
        assert (tmp_path / "elsewhere/ssh_host_ed25519_key").exists()
        async with bare_socket(server):
            client = await arrive(server, "ann", "join lunch")
            await client.sees(f"ssh -t -p {server.port} moth.example.org join lunch")
            with pytest.raises(asyncssh.DisconnectError, match="the limit is 2"):
                await connect(server.port)


async def test_a_public_port_replaces_the_real_one(tmp_path):
    async with real_server(tmp_path, "--public-host", "[2001:db8::1]:2200") as server:
        assert "  ssh -p 2200 2001:db8::1\n" in server.welcome


@needs_ipv6
async def test_ipv6(tmp_path):
    async with real_server(tmp_path, "--host", "::1") as server:
        async with await connect(server.port, host="::1") as connection:
            assert f"ssh -t -p {server.port} ::1" in (await connection.run("help")).stdout
        assert (await moth("health", "--host", "::1", "--port", server.port))[0] == 0


@needs_ipv6
async def test_both_families_share_a_chosen_port(tmp_path):
    hosts = ["127.0.0.1", "::1"]
    async with inside_server(tmp_path, host=hosts) as server:
        for host in hosts:
            async with await connect(server.port, host=host) as connection:
                assert (await connection.run("help")).exit_status == 0


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("serve --prot 22", "No such option"),
        ("serve --port 70000", "Invalid value for '--port'"),
        ("serve --speed nan", "not a number"),
        ("serve --public-host ann@moth.example.org", "HOST or HOST:PORT"),
    ],
)
async def test_a_wrong_flag_is_one_line(arguments, words):
    assert words in await complaint(*arguments.split(), status=2)


async def test_an_unreadable_key_is_one_line_and_is_not_replaced(tmp_path):
    key = tmp_path / "keys/ssh_host_ed25519_key"
    key.parent.mkdir()
    key.write_text("damaged")
    assert f"{key} is damaged" in await complaint("serve")
    assert key.read_text() == "damaged"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda bans: bans.mkdir(), "is not a regular file"),
        (lambda bans: bans.write_text("192.0.2.7\n" * 5001), "is over the limit"),
        (lambda bans: bans.write_text("192.0.2.7\r\n", "utf-16"), "save the file as UTF-8"),
    ],
)
async def test_bans_that_cannot_be_read_stop_the_start(tmp_path, spoil, cause):
    (tmp_path / "keys").mkdir()
    spoil(bans := tmp_path / "keys/bans")
    line = await complaint("serve")
    assert str(bans) in line and cause in line


async def test_health_fails_unless_it_is_the_game_that_answers():
    def greet(reader, writer):
        writer.write(b"SSH-2.0-OpenSSH_9.2\r\n")
        writer.close()

    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        async with await asyncio.start_server(greet, "127.0.0.1", 0) as other:
            ports = (sock.getsockname()[1] for sock in (silent, other.sockets[0]))
            lines = await asyncio.gather(*(complaint("health", "--port", port) for port in ports))
    assert re.match("moth: No answer from 127.0.0.1 port", lines[0])
    assert re.match("moth: Something else is listening", lines[1])
