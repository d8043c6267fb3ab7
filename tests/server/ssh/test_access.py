"""The lists in the keys directory, edited while the server runs."""

import asyncssh
import pytest

from tests.server.ssh.support import list_keys, needs_openssh, openssh
from tests.support.client import Guest, connect, new_key

BANNED = (1, "You are banned from this server.\n")


async def outcome(server, key=None):
    result = await server.run("help", key=key)
    return result.exit_status, result.stderr


async def banner_on_refusal(server, key=None):
    guest = Guest()
    with pytest.raises(asyncssh.PermissionDenied):
        await connect(server.port, key=key, client_factory=lambda: guest)
    return guest.banner


async def test_a_server_turns_private_and_open_again(server):
    member, stranger = new_key(), new_key()
    assert await outcome(server, stranger) == (0, "")
    list_keys(server, "authorized_keys", member)
    assert await outcome(server, member) == (0, "")
    for key in (stranger, None):
        assert (await banner_on_refusal(server, key)).count("This is a private server.") == 1
    (server.keys_dir / "authorized_keys").unlink()
    assert await outcome(server) == (0, "")


@pytest.mark.parametrize("contents", ["", "not a key\n"])
async def test_an_empty_or_broken_list_admits_only_operators(server, admin, contents):
    (server.keys_dir / "authorized_keys").write_text(contents)
    assert "private server" in await banner_on_refusal(server, new_key())
    assert (await admin("who")).exit_status == 0


async def test_the_listed_key_may_be_the_last_of_many(server):
    keys = [new_key() for _ in range(12)]
    list_keys(server, "authorized_keys", keys[-1])

    class Agent(Guest):
        def public_key_auth_requested(self):
            return [keys.pop(0)] if keys else None

    async with await connect(server.port, client_factory=Agent) as connection:
        assert (await connection.run("help")).exit_status == 0


async def test_a_key_struck_off_after_logging_in_gets_no_session(server):
    key = new_key()
    async with await connect(server.port, key=key) as connection:
        list_keys(server, "authorized_keys")
        result = await connection.run("help")
    assert (result.exit_status, result.stderr[:25]) == (1, "This is a private server.")


async def test_a_banned_key_is_kept_out_until_the_ban_goes(server):
    key = new_key()
    list_keys(server, "bans", key)
    assert await outcome(server, key) == BANNED
    assert await outcome(server, new_key()) == (0, "")
    list_keys(server, "bans")
    assert await outcome(server, key) == (0, "")


async def test_a_banned_network_keeps_out_all_but_operators(server, admin):
    (server.keys_dir / "bans").write_text("127.0.0.0/8\n")
    assert await outcome(server) == await outcome(server, new_key()) == BANNED
    assert await outcome(server, admin.key) == (0, "")


async def test_an_operator_struck_off_loses_admin_at_once(server, admin):
    assert (await admin("who")).exit_status == 0
    list_keys(server, "admins")
    assert (await admin("who")).exit_status == 1


@needs_openssh
async def test_openssh_says_that_the_server_is_private(server):
    list_keys(server, "authorized_keys")
    status, output = await openssh(server, "help")
    assert status == 255
    assert output.count("This is a private server. Ask its operator") == 1
