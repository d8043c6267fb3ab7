"""Why asyncssh refused a signature, in the two cases that an honest client can meet."""

import struct

SHA_1 = (
    "Your RSA key was signed with SHA-1, which is refused. "
    "Upgrade your ssh and its agent, or use an Ed25519 key."
)
NOT_TOUCHED = (
    "Your security key was not touched, and this server needs a touch. "
    "Use a key made without no-touch-required."
)
_SIGNED_WITH_SHA_1 = struct.pack(">I", 7) + b"ssh-rsa"
_USER_PRESENT = 0x01


def why_refused(algorithm: bytes, signature: bytes) -> str | None:
    """The signature is empty while the client only asks whether its key would do."""
    # An old agent signs with SHA-1 whatever algorithm the client asked it for.
    if algorithm == b"ssh-rsa" or signature.startswith(_SIGNED_WITH_SHA_1):
        return SHA_1
    # A FIDO signature ends with a byte of flags and a counter of four bytes.
    if algorithm.startswith(b"sk-") and len(signature) > 5 and not signature[-5] & _USER_PRESENT:
        return NOT_TOUCHED
    return None
