"""Every use of a name that asyncssh does not promise. Each has a test an upgrade would fail."""

import asyncssh
import asyncssh.connection

# SASLprep predates emoji, and hangs up on a name that has one. The hub cleans names itself.
vars(asyncssh.connection)["saslprep"] = str


class Connection(asyncssh.SSHServerConnection):
    async def reload_config(self) -> None:
        """There is no sshd_config, so spare each login a trip through a thread."""

    async def ping(self) -> None:
        """Returns when the client has answered, or the connection has closed."""
        await self._make_global_request(b"keepalive@openssh.com")
