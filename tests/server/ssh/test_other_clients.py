"""Clients and keys that log in otherwise than today's OpenSSH with a key in a file."""

import struct
from hashlib import sha256

import asyncssh
import pytest
from asyncssh.packet import String

from tests.server.ssh.support import list_keys
from tests.support.client import Guest, connect, new_key

FIDO = b"sk-ssh-ed25519@openssh.com"


def fido_key(touched):
    """A security key made in software, as OpenSSH's PROTOCOL.u2f describes its signatures."""
    inner = new_key()
    pair = asyncssh.load_keypairs(inner)[0]
    pair.algorithm = pair.sig_algorithm = FIDO
    pair.sig_algorithms = [FIDO]
    pair.public_data = String(FIDO) + String(inner.public_data[-32:]) + String("ssh:")

    def sign(data):
        tail = struct.pack(">BI", touched, 1)
        signed = sha256(b"ssh:").digest() + tail + sha256(data).digest()
        return String(FIDO) + String(inner.sign(signed, b"ssh-ed25519")[-64:]) + tail

    pair.sign = sign
    return pair, asyncssh.public_key.decode_ssh_public_key(pair.public_data)


def rsa_key_in_an_old_agent():
    key = asyncssh.generate_private_key("ssh-rsa")
    pair = asyncssh.load_keypairs(key)[0]
    pair.sign = lambda data: key.sign(data, b"ssh-rsa")
    return pair, key


@pytest.mark.parametrize(
    ("make", "reason"),
    [(lambda: fido_key(False), "not touched"), (rsa_key_in_an_old_agent, "SHA-1")],
)
async def test_a_refused_signature_is_given_its_true_reason(server, make, reason):
    (pair, public), on_open, on_private = make(), Guest(), Guest()
    (await connect(server.port, key=pair, client_factory=lambda: on_open)).close()
    list_keys(server, "authorized_keys", public)
    with pytest.raises(asyncssh.PermissionDenied):
        await connect(server.port, key=pair, client_factory=lambda: on_private)
    assert reason in on_open.banner
    assert on_private.banner == on_open.banner


async def test_a_touched_security_key_gets_in(server):
    pair, public = fido_key(True)
    list_keys(server, "authorized_keys", public)
    assert (await server.run("help", key=pair)).exit_status == 0
