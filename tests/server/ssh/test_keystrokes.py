import pytest

from server.ssh.keystrokes import KeystrokeTiming


@pytest.mark.parametrize(
    ("version", "has_terminal", "credit_s"),
    [
        ("SSH-2.0-OpenSSH_9.5", True, 0.01),
        ("SSH-2.0-OpenSSH_10.0p2 Debian-7", True, 0.01),
        ("SSH-2.0-OpenSSH_for_Windows_9.5", True, 0.01),
        ("SSH-2.0-OpenSSH_9.5", False, 0),
        ("SSH-2.0-OpenSSH_9.2p1", True, 0),
        ("SSH-2.0-PuTTY_Release_0.81", True, 0),
    ],
)
def test_only_a_key_that_openssh_may_have_held_is_credited(version, has_terminal, credit_s):
    timing = KeystrokeTiming(version, has_terminal)
    assert [timing.sent_at(at) for at in (10, 11, 20)] == [10, 11 - credit_s, 20]
