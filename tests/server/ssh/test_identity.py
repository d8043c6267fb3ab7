import asyncssh
import pytest

from moth_tui.words.text import NAME_CELLS
from server.hub.people.roster import SUGGESTIONS
from tests.server.ssh.support import LOBBY, TABLE, arrive, list_keys, online
from tests.support.client import Client, Guest, connect, new_key
from tests.support.servers import eventually


class Pretender(Guest):
    """Has someone's public key and not the private one."""

    def __init__(self, key, forges):
        self.pair = asyncssh.load_keypairs([key])[0]
        self.pair.sign = self._sign
        self.was_asked_for_proof = False
        self._forges = forges

    def public_key_auth_requested(self):
        return None if self.was_asked_for_proof else [self.pair]

    def _sign(self, data):
        self.was_asked_for_proof = True
        if not self._forges:
            raise ValueError("no private key")
        return asyncssh.load_keypairs([new_key()])[0].sign(data)


@pytest.fixture(params=[False, True], ids=["no signature", "wrong signature"])
def pretend(request, server):
    async def log_in(name, key):
        pretender = Pretender(key, request.param)
        try:
            return await connect(server.port, name, client_factory=lambda: pretender)
        finally:
            assert pretender.was_asked_for_proof

    return log_in


@pytest.mark.parametrize("has_key", [True, False])
async def test_nobody_is_prompted(server, has_key):
    prompts = []

    class Listening(Guest):
        def password_auth_requested(self):
            prompts.append("password")

        def kbdint_challenge_received(self, *challenge):
            prompts.append(challenge)

    key = new_key() if has_key else None
    async with await connect(server.port, key=key, client_factory=Listening) as connection:
        assert (await connection.run("help")).exit_status == 0
    assert prompts == []


async def test_a_proved_key_is_a_player_and_anyone_else_a_guest(server):
    key = new_key()
    await arrive(server, "ann", key=key)
    await arrive(server, "bo")
    ann, bo = (server.hub.roster.named(name) for name in ("ann", "bo"))
    assert (ann.account.guest, ann.identity.key) == (False, key.get_fingerprint())
    assert (bo.account.guest, bo.identity.key) == (True, None)


async def test_an_unproved_key_gets_neither_the_name_nor_the_seat(server, pretend):
    key = new_key()
    (await arrive(server, "ann", "solo", key=key)).drop()
    await eventually(lambda: not online(server))

    async with await pretend("ann", key) as connection:
        _, screen = await connection.create_session(
            lambda: Client((80, 24)), term_type="xterm", term_size=(80, 24), encoding=None
        )
        await screen.sees(LOBBY)
        [session] = server.hub.roster.online
        assert (session.account.name, session.identity.key) == ("ann2", None)
        assert session.table is None

    await (await server.visit("ann", key=key)).sees(TABLE)


async def test_an_unproved_key_is_no_operator(admin, pretend):
    async with await pretend("boss", admin.key) as connection:
        result = await connection.run("admin who")
    assert (result.exit_status, result.stderr) == (1, "Only an operator's key may use admin.\n")


async def test_an_unproved_key_does_not_open_a_private_server(server, pretend):
    key = new_key()
    list_keys(server, "authorized_keys", key)
    with pytest.raises(asyncssh.PermissionDenied):
        await pretend("ann", key)


@pytest.mark.parametrize(
    ("login", "name"),
    [
        ("moth🦋", "moth🦋"),
        ("a\x1b[2J\x07\r\nb", "a[2J b"),
        ("蛾" * 300, "蛾" * (NAME_CELLS // 2)),
        ("examplecorp\\alice", "alice"),
        ("dee@examplecorp", "dee"),
    ],
    ids=["emoji", "control characters", "long and wide", "Windows", "at"],
)
async def test_any_login_name_gets_in_under_a_safe_one(server, login, name):
    client = await arrive(server, login)
    assert online(server) == [name]
    await client.sees(name)


async def test_a_login_with_nothing_visible_gets_a_suggested_name(server):
    await arrive(server, "\x00\u202e")
    [name] = online(server)
    assert name in SUGGESTIONS
