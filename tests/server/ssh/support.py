"""What the tests of the SSH layer share."""

import asyncio
import shutil
from contextlib import asynccontextmanager

import pytest

from tests.support.client import PATIENCE_S

LOBBY = "Quick play"
TABLE = "GUARD BUG"

needs_openssh = pytest.mark.skipif(not shutil.which("ssh"), reason="needs the OpenSSH client")


def is_empty(server):
    gate = server.gateway.gate
    held = (server.listener.sockets, gate.open, gate.not_logged_in)
    return not any(held) and not server.hub.roster.online


def list_keys(server, file, *keys):
    (server.keys_dir / file).write_bytes(b"".join(key.export_public_key() for key in keys))


def online(server):
    return sorted(session.account.name for session in server.hub.roster.online)


async def arrive(server, name="ann", command=None, **options):
    client = await server.visit(name, command, **options)
    await client.sees(TABLE if command == "solo" else "Invite" if command else LOBBY)
    return client


@asynccontextmanager
async def bare_socket(server):
    """A TCP connection that the server has admitted, and that has said nothing."""
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    try:
        assert await reader.readline() == b"SSH-2.0-CheatingMoth\r\n"
        yield reader, writer
    finally:
        writer.close()


async def openssh(server, *command):
    """Exit status and output of the real client, with no key, no agent and no way to prompt."""
    options = (
        *("UserKnownHostsFile=/dev/null", "GlobalKnownHostsFile=/dev/null"),
        *("StrictHostKeyChecking=no", "IdentityAgent=none", "IdentityFile=none"),
    )
    process = await asyncio.create_subprocess_exec(
        *("ssh", "-F", "/dev/null", *(f"-o{option}" for option in options)),
        *("-p", str(server.port), "ann@127.0.0.1", *command),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        start_new_session=True,
    )
    output, _ = await asyncio.wait_for(process.communicate(), PATIENCE_S)
    return process.returncode, output.decode()
