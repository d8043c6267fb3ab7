"""The listening sockets, and what all connections share."""

import asyncio
from collections.abc import Coroutine
from typing import Any

import asyncssh

from moth_tui.terminal import VARIABLES
from server.access import Access
from server.hub.hub import Hub
from server.ssh.auth import Login
from server.ssh.gate import Gate
from server.ssh.wire import VERSION, Wire

_GOODBYE_S = 2.0
# A full agent offers every key it has, and on a private server the listed one may be last.
_MOST_KEYS_TRIED = 32


class Listener:
    def __init__(self, hub: Hub, access: Access, host_key: asyncssh.SSHKey) -> None:
        self.hub = hub
        self.access = access
        self.gate = Gate(hub.house.limits)
        self.wires: set[Wire] = set()
        self.starting = asyncio.Lock()
        self.started_at = hub.house.clock.now()
        self.options = asyncssh.SSHServerConnectionOptions(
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
            login_timeout=0,  # The wire's deadline covers the login and the wait for a session.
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
        self._tasks: set[asyncio.Task[None]] = set()

    async def listen(self, host: str | None, port: int) -> int:
        """None is every address. Returns the port, which is chosen here if 0 was asked for."""
        loop = asyncio.get_running_loop()
        self._server = await loop.create_server(lambda: Wire(self), host, port, backlog=512)
        ports: list[int] = [sock.getsockname()[1] for sock in self._server.sockets]
        if len(set(ports)) > 1:  # IPv4 and IPv6 each chose their own.
            self._server.close()
            return await self.listen(host, ports[0])
        return ports[0]

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def close(self, why: str) -> None:
        if self._server is not None:
            self._server.close()
        for wire in self.wires:
            if wire.visit is None:
                wire.abort()  # It must not begin one in a hub that has closed.
        self.hub.close(why)
        deadline = self.hub.house.clock.now() + _GOODBYE_S
        while self.wires and self.hub.house.clock.now() < deadline:
            await asyncio.sleep(0.01)
        for wire in list(self.wires):
            wire.abort()
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=_GOODBYE_S)
