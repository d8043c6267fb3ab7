"""The processes that a benchmark starts, and what they cost. Linux only."""

import asyncio
import json
import re
import resource
import signal
import sys
import time
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.client import connect, new_key

ROOT = Path(__file__).parents[2]
NO_ADDRESS_LIMITS = ("--max-per-address", 0, "--max-connections", 10_000)
_PATIENCE_S = 120


class Child:
    def __init__(self, process, directory):
        self.process = process
        self.log = directory / "stderr.log"
        self.port = self.web_port = None
        self.admin_key = None

    async def says(self, pattern):
        async with asyncio.timeout(_PATIENCE_S):
            while line := await self.process.stdout.readline():
                if match := re.search(pattern, line.decode()):
                    return match
        raise RuntimeError(f"a child process ended early:\n{self.log.read_text()}")

    def cpu_s(self):
        # What clock_getcpuclockid(3) returns. /proc counts only in steps of 10 ms.
        return time.clock_gettime(~self.process.pid << 3 | 2)

    def memory_mb(self):
        return self._status_mb("VmRSS")

    def peak_memory_mb(self):
        return self._status_mb("VmHWM")

    def _status_mb(self, field):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(rf"{field}:\s*(\d+)", status)[1]) * 1024 / 1e6

    async def stats(self):
        async with await connect(self.port, "operator", self.admin_key) as connection:
            return json.loads((await connection.run("admin stats --json", check=True)).stdout)

    def errors(self):
        lines = self.log.read_text().splitlines()
        return [line for line in lines if re.search(r" (ERROR|CRITICAL) |^Traceback", line)]


@asynccontextmanager
async def _spawn(directory, *command):
    with (directory / "stderr.log").open("wb") as stderr:
        process = await asyncio.create_subprocess_exec(
            *map(str, command), stdout=asyncio.subprocess.PIPE, stderr=stderr, cwd=ROOT
        )
    try:
        yield Child(process, directory)
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


@asynccontextmanager
async def companion(name, *arguments, python=sys.executable):
    """A module of this package. It prints `ready`, and then its port if it listens."""
    with TemporaryDirectory() as directory:
        command = (python, "-u", "-m", f"tests.benchmarks.{name}", *arguments)
        async with _spawn(Path(directory), *command) as child:
            child.port = int((await child.says(r"^ready ?(\d*)"))[1] or 0)
            yield child


@asynccontextmanager
async def moth(*flags, launcher=("-c", "from server.cli import main; main()")):
    """The real `moth serve`, on a free port and with no data."""
    with TemporaryDirectory() as name:
        directory, key = Path(name), new_key()
        (directory / "keys").mkdir(mode=0o700)
        key.write_public_key(directory / "keys" / "admins")
        serve = ("serve", "--host", "127.0.0.1", "--port", 0, "--data-dir", directory)
        command = (sys.executable, *launcher, *serve, "--keys-dir", directory / "keys", *flags)
        async with _spawn(directory, *command) as child:
            child.port, child.admin_key = int((await child.says(r"-p (\d+)"))[1]), key
            if "--web-port" in flags:
                child.web_port = int((await child.says(r"http://.*:(\d+)"))[1])
            yield child


def run(main):
    """SIGTERM unwinds as Ctrl+C does, so that no child is left behind."""
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))

    async def stoppable():
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, asyncio.current_task().cancel)
        await main

    try:
        asyncio.run(stoppable())
    except (KeyboardInterrupt, asyncio.CancelledError):
        sys.exit("Stopped.")
