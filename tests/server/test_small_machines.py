"""`moth` where there are few open files to be had, or none of Unix's modules."""

import asyncio
import json
import resource
import subprocess
import sys
from functools import partial

import pytest

from tests.support.client import PATIENCE_S
from tests.support.servers import real_server

AS_ON_WINDOWS = """
import sys
sys.modules["resource"] = sys.modules["fcntl"] = None
from server.cli import main
main()
"""


def moth_without_unix(*arguments):
    command = [sys.executable, "-c", AS_ON_WINDOWS, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, input="", timeout=PATIENCE_S)


def test_without_unix_modules_only_serve_is_refused(tmp_path):
    assert json.loads(moth_without_unix("simulate", "--rounds", "4", "--json").stdout)
    assert moth_without_unix("play").stderr == "moth: moth play needs a terminal.\n"
    served = moth_without_unix("serve", "--port", "0", "--data-dir", tmp_path)
    assert served.returncode == 1
    assert served.stderr.startswith("moth: serve needs Linux, macOS or WSL")
    assert served.stderr.count("\n") == 1


@pytest.mark.parametrize(("soft", "hard", "warnings"), [(256, 256, 1), (256, 1024, 0)])
async def test_a_crowd_never_runs_the_server_out_of_files(tmp_path, soft, hard, warnings):
    limit = partial(resource.setrlimit, resource.RLIMIT_NOFILE, (soft, hard))
    async with real_server(tmp_path, "--max-per-address", "0", preexec_fn=limit) as server:
        crowd = await asyncio.gather(
            *(asyncio.open_connection("127.0.0.1", server.port) for _ in range(400))
        )
        try:
            async with asyncio.timeout(PATIENCE_S):
                await asyncio.gather(*(r.readline() for r, _ in crowd), return_exceptions=True)
        finally:
            for _, writer in crowd:
                writer.close()
        log = server.log.read_text()
    assert "Too many open files" not in log
    assert log.count("WARNING") == log.count("raise ulimit -n") == warnings
