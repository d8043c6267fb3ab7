"""Every use of a name that asyncssh does not promise. Each has a test an upgrade would fail."""

from typing import Any

import asyncssh
import asyncssh.connection
from asyncssh.constants import MSG_IGNORE

# SASLprep predates emoji, and hangs up on a name that has one. The hub cleans names itself.
vars(asyncssh.connection)["saslprep"] = str


class SshConnection(asyncssh.SSHServerConnection):
    async def reload_config(self) -> None:
        """There is no sshd_config, so spare each login a trip through a thread."""

    def send_packet(self, pkttype: int, *args: bytes, handler: Any = None) -> None:
        """asyncssh pads each packet with an empty one, for CBC ciphers, which are not offered."""
        if pkttype != MSG_IGNORE:
            super().send_packet(pkttype, *args, handler=handler)

    def _cleanup(self, exc: Exception | None) -> None:
        super()._cleanup(exc)
        self._recv_handler = bool  # It was a method of this connection, and so a cycle.

    async def ping(self) -> None:
        """Returns when the client has answered, or the connection has closed."""
        await self._make_global_request(b"keepalive@openssh.com")
