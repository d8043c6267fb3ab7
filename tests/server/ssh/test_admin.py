import json
import re

import pytest

from moth_tui.words.text import CHAT_CHARS
from tests.server.ssh.support import arrive, online
from tests.support.client import new_key

BANNED = "You are banned from this server."
STATS = [
    *("uptime_s", "players", "tables", "games_running", "open_races", "connections"),
    *("connections_refused", "loop_stalls_over_100_ms", "longest_stall_ms"),
    *("longest_stall_in_race_ms", "animations_on", "memory_mb"),
]


async def test_only_operators_may_use_admin(server, admin):
    await arrive(server)
    for key in (None, new_key()):
        result = await server.run("admin kick ann", "boss", key)
        assert (result.exit_status, result.stderr) == (1, "Only an operator's key may use admin.\n")
    assert online(server) == ["ann"]


async def test_who_and_tables(server, admin):
    assert (await admin("who")).stdout == "Nobody is online.\n"
    assert (await admin("tables")).stdout == "There are no tables.\n"
    key = new_key()
    await arrive(server, "ann", "join lunch", key=key)
    await arrive(server, "bo")
    await arrive(server, "cy", "solo")
    ann, bo, _ = map(str.split, (await admin("who")).stdout.splitlines())
    assert ann[:2] + ann[3:] == ["ann", "lunch", "ms", "127.0.0.1", key.get_fingerprint()]
    assert (bo[1], bo[-1]) == ("(lobby)", "guest")
    lunch, solo = (await admin("tables")).stdout.splitlines()
    assert lunch.split() == ["lunch", "private", "waiting", "ann"]
    assert re.fullmatch(r"\w+ +private playing cy(, .+ \(bot\)){2}", solo)


async def test_stats(server, admin):
    await arrive(server, "ann", "solo")
    stats = json.loads((await admin("stats --json")).stdout)
    assert list(stats) == STATS
    counts = [stats[name] for name in ("players", "tables", "games_running", "connections")]
    assert counts == [1, 1, 1, 2]
    assert stats["memory_mb"] > 10
    assert [line.split()[0] for line in (await admin("stats")).stdout.splitlines()] == STATS


async def test_say(server, admin):
    clients = [await arrive(server, "ann"), await arrive(server, "bo", "solo")]
    assert (await admin("say [red]Back\x07 soon")).stdout == "Told 2 players.\n"
    for client in clients:
        await client.sees("Operator: [red]Back soon")


async def test_a_kick_takes_the_seat_but_is_no_ban(server, admin):
    key = new_key()
    client = await arrive(server, "ann", "solo", key=key)
    assert (await admin("kick ANN")).stdout == "Kicked ann.\n"
    assert await client.ended() == "An operator kicked you.\r\n"
    await arrive(server, "ann", key=key)
    assert server.hub.roster.named("ann").table is None


async def test_a_player_is_banned_by_key_and_unbanned_by_name(server, admin):
    key = new_key()
    client = await arrive(server, "ann", key=key)
    await arrive(server, "bo")
    assert (await admin("ban ann")).stdout == f"Banned {key.get_fingerprint()}.\n"
    assert BANNED in await client.ended()
    assert online(server) == ["bo"]
    assert BANNED in (await server.run("help", "other", key)).stderr
    assert (await admin("unban ann")).stdout == "Lifted 1 ban.\n"
    assert (await server.run("help", key=key)).exit_status == 0


async def test_a_guest_is_banned_by_address_and_colleagues_may_finish(server, admin):
    client = await arrive(server, "ann")
    await arrive(server, "bo")
    assert (await admin("ban ann")).stdout == "Banned 127.0.0.1.\n"
    assert BANNED in await client.ended()
    assert online(server) == ["bo"]
    assert BANNED in (await server.run("help")).stderr


@pytest.mark.parametrize("target", ["127.0.0.1", "127.0.0.0/8"])
async def test_banning_an_address_removes_all_there_but_operators(server, admin, target):
    await arrive(server, "127.0.0.1", key=new_key())
    await arrive(server, "bo")
    await arrive(server, "boss", key=admin.key)
    assert (await admin("ban 192.0.2.0/24")).exit_status == 0
    assert len(online(server)) == 3
    assert (await admin(f"ban {target}")).stdout == f"Banned {target}.\n"
    assert online(server) == ["boss"]


async def test_an_operator_cannot_be_banned(server, admin):
    await arrive(server, "boss", key=admin.key)
    for target in ("boss", admin.key.get_fingerprint()):
        assert "is an operator" in (await admin(f"ban {target}")).stderr
    assert not (server.keys_dir / "bans").exists()


async def test_mistakes_are_explained(server, admin):
    (server.keys_dir / "bans").write_text("")
    for command, status, why in [
        ("", 2, "admin takes: who,"),
        ("kick", 2, "admin takes: who,"),
        ("say " + "x" * (CHAT_CHARS + 1), 2, "admin say takes 1 to"),
        ("kick zed", 1, "Nobody called zed is online."),
        ("ban zed", 1, "No player or guest is called zed"),
        ("unban zed", 1, "No ban matches zed."),
    ]:
        result = await admin(command)
        assert (result.exit_status, result.stderr[: len(why)]) == (status, why)


async def test_a_ban_that_cannot_be_saved_says_so(server, admin):
    (server.keys_dir / "bans").mkdir()
    result = await admin("ban 192.0.2.1")
    assert (result.exit_status, result.stderr) == (1, "bans: is not a regular file\n")
