"""The real `ssh` client, on a terminal of its own."""

import asyncio
import os
import pty
import shutil
import subprocess
import termios

from tests.support.client import Client

OPTIONS = (
    *("StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "LogLevel=ERROR"),
    *("IdentitiesOnly=yes", "IdentityAgent=none", "SetEnv=COLORTERM=truecolor"),
)


class SshProcess:
    """`receiver` is told what an asyncssh session would be. With no key file, it is a guest."""

    def __init__(self, receiver, port, name, command, size, key_file=None):
        self._receiver = receiver
        self._terminal, far_end = pty.openpty()
        termios.tcsetwinsize(far_end, size[::-1])
        identity = ("-i", key_file) if key_file else ("-oPubkeyAuthentication=no",)
        options = ("-F", os.devnull, *(f"-o{option}" for option in OPTIONS), *identity)
        self._process = subprocess.Popen(
            [shutil.which("ssh"), "-t", *options, "-p", str(port), f"{name}@127.0.0.1", command],
            env={"TERM": "xterm-256color"},
            pass_fds=[far_end],
            preexec_fn=lambda: os.login_tty(far_end),
        )
        os.close(far_end)
        asyncio.get_running_loop().add_reader(self._terminal, self._read)

    def write(self, data):
        if not self.is_closing():
            os.write(self._terminal, data)

    def is_closing(self):
        return self._process.returncode is not None

    def abort(self):
        if not self.is_closing():
            asyncio.get_running_loop().remove_reader(self._terminal)
            self._process.kill()
            self._process.wait()
            os.close(self._terminal)
            self._receiver.connection_lost(None)

    def _read(self):
        try:
            data = os.read(self._terminal, 65536)
        except OSError:  # This is how Linux says that ssh has ended.
            data = b""
        self._receiver.data_received(data, None) if data else self.abort()


def openssh_client(port, name, command, size=(80, 24), key_file=None):
    client = Client(size)
    client.connection = client.channel = SshProcess(client, port, name, command, size, key_file)
    return client
