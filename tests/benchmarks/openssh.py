"""A racer at the real `ssh` client, whose keys go through whatever that client does to them."""

import asyncio
import subprocess
from time import monotonic

from tests.benchmarks.player import PATIENCE_S
from tests.benchmarks.racers import Racer
from tests.benchmarks.screen import COLUMNS, ROWS
from tests.support.openssh import SshProcess


def version():
    return subprocess.run(["ssh", "-V"], capture_output=True, text=True).stderr.split(",")[0]


class OpenSshRacer(Racer):
    async def enter(self, port, command=None):
        self._began = monotonic()
        self.connection = self.channel = SshProcess(self, port, self.name, command, (COLUMNS, ROWS))
        await asyncio.wait_for(self._settled.wait(), PATIENCE_S)
        return self
