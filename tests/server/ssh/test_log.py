import asyncssh
import pytest

from tests.server.ssh.support import TABLE, arrive, bare_socket, is_empty, list_keys, online
from tests.support.client import ENTER, connect, new_key
from tests.support.servers import eventually

HERE = "address=127.0.0.1"
ANN = "login='ann' key=none"


async def test_a_game_logs_who_came_and_went_and_nothing_else(server, log):
    key = new_key()
    client = await arrive(server, "ann", "join lunch", key=key)
    client.send(ENTER)
    await client.sees(TABLE)
    names = [seat.name for seat in server.hub.roster.named("ann").table.info.seats]
    client.send("\x03")
    await client.ended()
    client.drop()
    await eventually(lambda: is_empty(server))
    assert log() == [
        f"connected {HERE} name='ann' key={key.get_fingerprint()} command=join",
        f"game started table='lunch' players={names}",
        "disconnected name='ann' why='quit'",
    ]


@pytest.mark.parametrize(
    ("command", "line"),
    [
        ("top", f"answered {HERE} name='ann' key=none command=top status=0"),
        ("dance", f"refused {HERE} why='bad command' {ANN}"),
        ("solo", f"refused {HERE} why='no terminal' {ANN}"),
        ("admin who", f'refused {HERE} why="Only an operator\'s key may use admin." {ANN}'),
    ],
)
async def test_a_text_command_is_one_line(server, log, command, line):
    await server.run(command)
    await eventually(lambda: is_empty(server))
    assert log() == [line]


async def test_a_connection_that_does_nothing_is_one_line(server, log):
    async with bare_socket(server):
        pass
    await eventually(lambda: is_empty(server))
    (await connect(server.port)).close()
    await eventually(lambda: is_empty(server))
    assert log() == [f"closed {HERE} before=login", f"closed {HERE} before=session"]


@pytest.mark.parametrize(("connections", "why"), [(0, "server is full"), (1, "allow-list")])
async def test_a_refused_connection_is_one_line(serve, log, connections, why):
    server = await serve(connections=connections)
    list_keys(server, "authorized_keys")
    with pytest.raises(asyncssh.DisconnectError):
        await connect(server.port, key=new_key())
    await eventually(lambda: is_empty(server))
    [line] = log()
    assert line.startswith(f"refused {HERE}")
    assert why in line


async def test_no_code_is_logged_however_it_is_misused(server, log):
    await arrive(server, "bo", key=new_key())
    guest = await arrive(server, "ann", "solo")
    roster = server.hub.roster
    rejoin_code = roster.named("ann").room.rejoin_code
    link_code = roster.named("bo").account.link_code().code
    guest.send("\x03")
    assert rejoin_code in await guest.ended()
    for code in (rejoin_code, link_code):
        for command in (f"rejoin {code}", code, f"rejion {code}", f"plain watch {code}"):
            assert (await server.run(command)).exit_status != 0
    await (await server.visit("ann", f"rejoin {link_code}")).ended()
    await (await server.visit("ann", f"rejoin {rejoin_code}")).sees(TABLE)
    assert len(log()) > 10
    assert [line for line in log() if rejoin_code in line or link_code in line] == []


async def test_users_text_cannot_forge_a_line(server, admin, log):
    forgery = "x\r\n\x1b[1A\x85\u2028refused"
    await server.run("help", forgery)
    await server.run(forgery, forgery)
    await arrive(server, forgery, "solo")
    await admin(f"say {forgery}")
    await admin(f"kick {forgery}")
    await admin(f"kick {online(server)[0]}")
    assert len(log()) >= 9
    assert [line for line in log() if not line.isprintable()] == []
