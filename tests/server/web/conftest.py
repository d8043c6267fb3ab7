import logging
from contextlib import AsyncExitStack

import pytest

from server.limits import Limits
from tests.server.web.support import is_empty
from tests.support.client import PATIENCE_S
from tests.support.servers import eventually
from tests.support.web import inside_web_server


@pytest.fixture
async def serve(tmp_path, caplog):
    """Starts a server with these limits. Whatever the test does, it must end up holding nothing."""
    async with AsyncExitStack() as stack:
        servers = []

        async def start(site=None, speed=1.0, **limits):
            limits.setdefault("request_s", PATIENCE_S)
            context = inside_web_server(tmp_path, site=site, speed=speed, limits=Limits(**limits))
            servers.append(await stack.enter_async_context(context))
            return servers[-1]

        yield start
        for server in servers:
            server.drop_clients()
            for client in server.web_clients:
                client.drop()
            await eventually(lambda server=server: is_empty(server))
    records = caplog.get_records("call") + caplog.records
    assert [r.getMessage() for r in records if r.levelno >= logging.ERROR] == []


@pytest.fixture
async def server(serve):
    return await serve()
