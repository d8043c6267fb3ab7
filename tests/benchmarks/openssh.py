"""A racer at the real `ssh` client, whose keys go through whatever that client does to them."""

import asyncio
import os
import pty
import shutil
import subprocess
import termios
from time import monotonic

from tests.benchmarks.player import PATIENCE_S
from tests.benchmarks.racers import Racer
from tests.benchmarks.screen import COLUMNS, ROWS

_OPTIONS = (
    *("StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "PubkeyAuthentication=no"),
    *("LogLevel=QUIET", "SetEnv=COLORTERM=truecolor"),
)


def version():
    return subprocess.run(["ssh", "-V"], capture_output=True, text=True).stderr.split(",")[0]


class OpenSshRacer(Racer):
    _ssh = None

    async def enter(self, port, command=None):
        self._began = monotonic()
        self._terminal, far_end = pty.openpty()
        termios.tcsetwinsize(far_end, (ROWS, COLUMNS))
        self._ssh = subprocess.Popen(
            [
                shutil.which("ssh"),
                "-F",
                os.devnull,
                *(f"-o{option}" for option in _OPTIONS),
                "-t",
                "-p",
                str(port),
                f"{self.name}@127.0.0.1",
                command,
            ],
            stdin=far_end,
            stdout=far_end,
            stderr=far_end,
            env={"TERM": "xterm-256color"},
            start_new_session=True,
        )
        os.close(far_end)
        asyncio.get_running_loop().add_reader(self._terminal, self._read)
        await asyncio.wait_for(self._settled.wait(), PATIENCE_S)
        return self

    def press(self, keys):
        if not self.closed:
            os.write(self._terminal, keys.encode())

    def drop(self):
        if self._ssh is not None and not self.closed:
            self.closed = True
            asyncio.get_running_loop().remove_reader(self._terminal)
            self._ssh.kill()
            self._ssh.wait()
            os.close(self._terminal)

    def _read(self):
        try:
            self.data_received(os.read(self._terminal, 65536), None)
        except OSError:  # ssh has ended.
            self.drop()
