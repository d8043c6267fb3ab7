"""Who a connection is. Nobody is prompted: a proved key is a player, anyone else a guest."""

import asyncssh

from server.fronts.gateway import PRIVATE
from server.ssh.channel import SshChannel
from server.ssh.tcp import SshSocket


class Login(asyncssh.SSHServer):
    """Forwarding of every kind stays refused, as `SSHServer` has it."""

    _connection: asyncssh.SSHServerConnection
    _socket: SshSocket

    def __init__(self) -> None:
        self._offered: str | None = None
        self._proved: str | None = None
        self._told_private = False
        self._sessions = 0

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection, self._socket = conn, conn.get_extra_info("ssh_socket")

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        self._offered = key.get_fingerprint()
        return self._socket.gateway.access.admits(self._offered)

    def kbdint_auth_supported(self) -> bool:
        return True

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        # Anyone can offer a public key. Whoever gets in this way has proved none.
        self._offered = None
        if self._socket.gateway.access.admits(None):
            return True
        if not self._told_private:
            self._told_private = True
            self._socket.log_refusal("not on the allow-list")
            self._connection.send_auth_banner(f"{PRIVATE}\r\n")
        return False

    def auth_completed(self) -> None:
        self._proved = self._offered
        self._socket.logged_in()
        why = self._socket.only_for_operators
        if why is not None and not self._socket.gateway.access.is_admin(self._proved):
            self._socket.log_refusal(why)
            self._connection.disconnect(asyncssh.DISC_TOO_MANY_CONNECTIONS, why)

    def session_requested(self) -> SshChannel:
        socket, gateway = self._socket, self._socket.gateway
        refusal = gateway.refusal(self._proved, socket.host)
        if refusal is None and self._sessions:  # Or one connection could start apps without limit.
            refusal = gateway.gate.count_connect(socket.origin, gateway.services.clock.now())
        self._sessions += 1
        return SshChannel(
            socket, self._connection.get_extra_info("username"), self._proved, refusal
        )
