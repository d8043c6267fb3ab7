import pytest

from tests.support.servers import inside_server


@pytest.fixture
async def server(tmp_path):
    async with inside_server(tmp_path) as running:
        yield running
