"""The sockets that listen for SSH, and the options of every SSH connection."""

import asyncssh

from moth_tui.contract.terminal import VARIABLES
from server.fronts.gateway import Gateway
from server.fronts.listener import Listener
from server.ssh import VERSION
from server.ssh.auth import Login
from server.ssh.tcp import SshSocket

# A full agent offers every key it has, and on a private server the listed one may be last.
_MOST_KEYS_TRIED = 32


class SshListener(Listener):
    def __init__(self, gateway: Gateway, host_key: asyncssh.SSHKey) -> None:
        super().__init__(gateway.services.clock)
        gateway.crowding.watch(self.sockets)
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

    def _accept(self) -> SshSocket:
        return SshSocket(self._gateway, self._options, self.sockets)
