"""Every use of a name that asyncssh does not promise. Each has a test an upgrade would fail."""

from typing import Any, Protocol, cast

import asyncssh
import asyncssh.connection
from asyncssh.constants import MSG_IGNORE

from server.ssh import signatures

# SASLprep predates emoji, and hangs up on a name that has one. The hub cleans names itself.
vars(asyncssh.connection)["saslprep"] = str


class KeyListener(Protocol):
    """What a login needs to hear, and `SSHServer` is not told."""

    def key_was_proved(self) -> bool:
        """False makes the client go on to its next way of logging in."""

    def signature_was_refused(self, why: str) -> None: ...


class SshConnection(asyncssh.SSHServerConnection):
    async def reload_config(self) -> None:
        """There is no sshd_config, so spare each login a trip through a thread."""

    def send_packet(self, pkttype: int, *args: bytes, handler: Any = None) -> None:
        """asyncssh pads each packet with an empty one, for CBC ciphers, which are not offered."""
        if pkttype != MSG_IGNORE:
            super().send_packet(pkttype, *args, handler=handler)

    async def validate_public_key(
        self, username: str, alg: bytes, key_data: bytes, msg: bytes, signature: bytes
    ) -> bool:
        """`msg` is empty while the client only asks whether its key would do."""
        login = cast(KeyListener, self.get_owner())
        if await super().validate_public_key(username, alg, key_data, msg, signature):
            return not msg or login.key_was_proved()
        if why := signatures.why_refused(alg, signature):
            login.signature_was_refused(why)
        return False

    def _cleanup(self, exc: Exception | None) -> None:
        super()._cleanup(exc)
        self._recv_handler = bool  # It was a method of this connection, and so a cycle.

    async def ping(self) -> None:
        """Returns when the client has answered, or the connection has closed."""
        await self._make_global_request(b"keepalive@openssh.com")
