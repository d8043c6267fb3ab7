"""The hosting page's Caddy recipe, on loopback."""

import asyncio
import os
import re
import shutil
import socket
from contextlib import asynccontextmanager

import pytest

from tests.server.ssh.support import TABLE
from tests.server.test_deploy import HOSTING, UNIT
from tests.support.browser import Tab
from tests.support.servers import eventually, real_server

# Caddy must take no other port, and must not touch this machine's trusted certificates.
ONLY_HERE = """{
    admin off
    auto_https disable_redirects
    skip_install_trust
}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@asynccontextmanager
async def caddy(directory, port, upstream):
    recipe = re.search(r"<<'END'\n(.*?)END", HOSTING, re.DOTALL)[1]
    recipe = recipe.replace("moth.example.org {", f"localhost:{port} {{\n    bind 127.0.0.1")
    (directory / "Caddyfile").write_text(ONLY_HERE + recipe.replace(":2280", f":{upstream}"))
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(directory))
    log = directory / "caddy.log"
    with log.open("wb") as stderr:
        process = await asyncio.create_subprocess_exec(
            "caddy", "run", cwd=directory, env=os.environ | homes, stderr=stderr
        )
    try:
        await eventually(lambda: "certificate obtained successfully" in log.read_text())
        yield
    finally:
        process.kill()
        await process.wait()


@pytest.mark.skipif(not shutil.which("caddy"), reason="needs Caddy")
async def test_a_player_comes_through_caddy_with_a_secure_cookie(tmp_path, browser):
    port, upstream = free_port(), free_port()
    url = f"https://localhost:{port}"
    env = os.environ | dict(re.findall(r"(MOTH_WEB_HOST|MOTH_TRUSTED_PROXY)=(\S+)", UNIT))
    env |= {"MOTH_WEB_PORT": str(upstream), "MOTH_WEB_URL": url}
    async with real_server(tmp_path, env=env), caddy(tmp_path, port, upstream):
        tab = await Tab.open(browser, f"{url}/solo", "Bo", ignore_https_errors=True)
        await tab.sees(TABLE)
        cookies = await tab.page.context.cookies()
        assert {cookie["name"] for cookie in cookies} == {"__Secure-moth-door", "__Host-moth-seal"}
        assert all(cookie["secure"] and cookie["httpOnly"] for cookie in cookies)
        assert tab.problems == []
    assert "connected address=127.0.0.1 name='Bo'" in (tmp_path / "server.log").read_text()
