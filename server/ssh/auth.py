"""Who a connection is. Nobody is prompted: a proved key is a player, anyone else a guest."""

import asyncssh

from server.ssh.session import Session
from server.ssh.wire import Wire

_PRIVATE = "This is a private server. Ask its operator to add your SSH public key."
_BANNED = "You are banned from this server."


class Login(asyncssh.SSHServer):
    """Forwarding of every kind stays refused, as `SSHServer` has it."""

    _connection: asyncssh.SSHServerConnection
    _wire: Wire

    def __init__(self) -> None:
        self._offered: str | None = None
        self._proved: str | None = None
        self._told_private = False
        self._sessions = 0

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection, self._wire = conn, conn.get_extra_info("wire")

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        self._offered = key.get_fingerprint()
        return self._wire.listener.access.admits(self._offered)

    def kbdint_auth_supported(self) -> bool:
        return True

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        # Anyone can offer a public key. Whoever gets in this way has proved none.
        self._offered = None
        if self._wire.listener.access.admits(None):
            return True
        if not self._told_private:
            self._told_private = True
            self._wire.log_refusal("not on the allow-list")
            self._connection.send_auth_banner(f"{_PRIVATE}\r\n")
        return False

    def auth_completed(self) -> None:
        self._proved = self._offered
        self._wire.logged_in()

    def session_requested(self) -> Session:
        listener = self._wire.listener
        access, key = listener.access, self._proved
        refusal = None
        if not access.admits(key):
            refusal = _PRIVATE
        elif access.is_banned(key, self._wire.host) and not access.is_admin(key):
            refusal = _BANNED
        elif self._sessions:  # Or one connection could start apps without limit.
            now = listener.hub.house.clock.now()
            refusal = listener.gate.count_connect(self._wire.origin, now)
        self._sessions += 1
        return Session(self._wire, self._connection.get_extra_info("username"), key, refusal)
