"""The sockets that listen for SSH, and the options of every SSH connection."""

import asyncio

import asyncssh

from moth_tui.contract.terminal import VARIABLES
from server.fronts.gateway import Gateway
from server.ssh.auth import Login
from server.ssh.tcp import VERSION, SshSocket

_GOODBYE_S = 2.0
# A full agent offers every key it has, and on a private server the listed one may be last.
_MOST_KEYS_TRIED = 32


class SshListener:
    def __init__(self, gateway: Gateway, host_key: asyncssh.SSHKey) -> None:
        self.sockets: set[SshSocket] = set()
        self._gateway = gateway
        self._options = asyncssh.SSHServerConnectionOptions(
            server_factory=Login,
            server_host_keys=[host_key],
            server_version=VERSION,
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            x11_forwarding=False,
            max_sessions=1,
            max_auth_tries=_MOST_KEYS_TRIED,
            accept_env=list(VARIABLES),
            gss_host=None,
            x509_trusted_certs=None,
            login_timeout=0,  # The socket's deadline covers the login and the wait for a session.
            # A few compressed bytes can unpack to megabytes, and finite-field key exchange
            # stalls the loop for longer than a race can bear.
            compression_algs=["none"],
            kex_algs="mlkem*,curve25519*,ecdh-sha2-nistp256",
            # ChaCha20 costs Python several times as much a packet, and every client has AES.
            encryption_algs="aes*-gcm@openssh.com,aes*-ctr",
            window=16 * 1024,
            max_pktsize=4096,
        )
        self._server: asyncio.Server | None = None

    async def listen(self, host: str | None, port: int) -> int:
        """None is every address. Returns the port, which is chosen here if 0 was asked for."""
        loop = asyncio.get_running_loop()
        self._server = await loop.create_server(self._accept, host, port, backlog=512)
        ports: list[int] = [sock.getsockname()[1] for sock in self._server.sockets]
        if len(set(ports)) > 1:  # IPv4 and IPv6 each chose their own.
            self._server.close()
            return await self.listen(host, ports[0])
        return ports[0]

    def stop_listening(self) -> None:
        if self._server is not None:
            self._server.close()
        for socket in self.sockets:
            if not socket.has_player:
                socket.abort()

    async def close(self) -> None:
        clock = self._gateway.services.clock
        deadline = clock.now() + _GOODBYE_S
        while self.sockets and clock.now() < deadline:
            await asyncio.sleep(0.01)
        for socket in list(self.sockets):
            socket.abort()

    def _accept(self) -> SshSocket:
        return SshSocket(self._gateway, self._options, self.sockets)
