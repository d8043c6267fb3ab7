import logging
from contextlib import AsyncExitStack

import pytest

from server.limits import Limits
from tests.server.ssh.support import is_empty, list_keys
from tests.support.client import new_key
from tests.support.servers import eventually, inside_server


@pytest.fixture
async def serve(tmp_path, caplog):
    """Starts a server with these limits. Whatever the test does, it must end up holding nothing."""
    async with AsyncExitStack() as stack:
        servers = []

        async def start(**limits):
            context = inside_server(tmp_path, limits=Limits(**limits))
            servers.append(await stack.enter_async_context(context))
            return servers[-1]

        yield start
        for server in servers:
            server.drop_clients()
            await eventually(lambda server=server: is_empty(server))
    records = caplog.get_records("call") + caplog.records
    assert [r.getMessage() for r in records if r.levelno >= logging.ERROR] == []


@pytest.fixture
async def server(serve):
    return await serve()


@pytest.fixture
def admin(server):
    """Runs an admin command with an operator's key, which is `admin.key`."""

    async def run(command):
        return await server.run(f"admin {command}", "boss", run.key)

    run.key = new_key()
    list_keys(server, "admins", run.key)
    return run


@pytest.fixture
def log(caplog):
    """Gives the server's log lines so far."""
    caplog.set_level(logging.INFO, "server")
    return lambda: [r.getMessage() for r in caplog.records if r.name.startswith("server")]
