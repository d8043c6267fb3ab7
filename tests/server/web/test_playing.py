"""A browser's socket as a player: its record, its seat, its tabs, and a game with SSH players."""

import asyncio
import logging
import re

import pytest

from server.web import cookie
from tests.server.ssh.support import LOBBY, TABLE, online
from tests.server.web.support import arrive
from tests.support.client import ENTER, new_key
from tests.support.servers import eventually, real_server
from tests.support.web import WebClient

ELSEWHERE = "You connected from somewhere else."


async def test_only_a_first_visit_is_asked_for_a_name(server):
    first = await server.browse(None)
    assert (await first.told("ask", passphrase=False))["name"]
    assert not first.raw and not online(server)
    (await arrive(server, "Zoë", secret=first.secret)).drop()
    await eventually(lambda: not online(server))
    await arrive(server, None, secret=first.secret)
    assert online(server) == ["Zoë"]


@pytest.mark.parametrize(
    ("name", "offers_link", "choices"),
    [
        ("ANN", True, []),
        ("you", False, []),
        ("\u200b", False, []),
        ("o" * 4000, False, []),
        ("maria.garcia.lopez", False, ["maria.lopez", "maria", "maria.g.l"]),
    ],
    ids=["taken", "reserved", "invisible", "endless", "long"],
)
async def test_a_name_that_cannot_be_had_is_asked_about(server, name, offers_link, choices):
    await (await server.visit("ann", key=new_key())).sees(LOBBY)
    client = await server.browse(name)
    ask = await client.told("ask", offers_link=offers_link, choices=choices)
    assert ask["problem"] and server.hub.roster.is_free(ask["name"])
    assert server.hub.services.store.players.by_key(client.key) is None


async def test_a_stranger_to_a_private_server_cannot_try_names_or_link_codes(server):
    await (await server.visit("ann", key=new_key())).sees(LOBBY)
    code = server.hub.roster.named("ann").account.link_code().code
    (server.keys_dir / "passphrase").write_text("moths like lamps")
    for client in (await server.browse("ann"), await server.browse(None, f"/link/{code}")):
        await client.told("ask", passphrase=True, problem="", offers_link=False)
        assert server.hub.services.store.players.by_key(client.key) is None


async def test_a_wall_does_not_displace_its_owners_other_tab(server):
    ann = await arrive(server, "ann", "/join/lunch")
    await server.browse(None, "/wall/lunch", secret=ann.secret)
    await eventually(lambda: sorted(online(server)) == ["ann", "wall"])


async def test_a_name_is_cleaned(server):
    await arrive(server, "\x1b[2Jb\no")
    assert online(server) == ["[2Jb o"]


async def test_a_browser_and_an_ssh_player_play_a_whole_game(serve):
    server = await serve(speed=100)
    ann = await server.visit("ann", "join lunch", key=new_key())
    await ann.sees("lunch")
    bo = await arrive(server, "bo", "/join/lunch")
    await ann.sees("bo")
    ann.send(ENTER)
    await asyncio.gather(ann.play_to_the_end(), bo.play_to_the_end())
    assert len(server.hub.roster.named("bo").account.past_games()) == 1
    assert {m["is_my_turn"] for m in bo.messages if m["type"] == "status"} == {False, True}


async def test_the_page_is_told_the_path_that_leads_back(server):
    ann = await arrive(server, "ann", "/solo")
    session = server.hub.roster.named("ann")
    await ann.told("status", path=f"/join/{session.code}")
    watcher = await server.browse("bo", f"/watch/{session.code}")
    await watcher.told("status", path=f"/watch/{session.code}", is_my_turn=False)
    session.room.leave()
    await ann.told("status", path="/")
    await (await server.browse("cy", "/tutorial")).told("status", path="/tutorial")


async def test_in_a_party_the_path_is_the_partys_and_not_the_heats(server):
    people = [await server.browse(f"p{number}", "/plain/join/lunch") for number in range(6)]
    for person in people:
        await person.told("status", path="/join/lunch")
    server.hub.roster.named(server.hub.roster.named("p0").room.info.host).room.start()
    await eventually(lambda: server.hub.roster.named("p5").room.party)
    await (await server.browse("bo", "/plain/watch/lunch")).told("status", path="/watch/lunch")
    again = await server.browse(None, "/plain", secret=people[5].secret)
    await again.told("status", path="/join/lunch")


async def test_a_path_that_leads_nowhere_says_why_and_offers_the_lobby(server):
    client = await server.browse("ann", "/watch/lunch")
    await client.told("ended", words="There is no table lunch.", to_lobby=True, retry=False)
    assert not online(server)


async def test_after_a_drop_the_cookie_leads_back_to_the_seat(server):
    first = await arrive(server, "ann", "/solo")
    code = server.hub.roster.named("ann").code
    first.drop()
    await eventually(lambda: not online(server))
    again = await server.browse(None, secret=first.secret, is_retry=True)
    await again.told("status", path=f"/join/{code}")


async def test_a_second_tab_takes_over_and_the_first_cannot_take_it_back_by_itself(server):
    first = await arrive(server, "ann", "/solo", tab="1")
    second = await server.browse(None, secret=first.secret, tab="2")
    await first.told("ended", words=ELSEWHERE, retry=False)
    await second.sees(TABLE)
    retry = await server.browse(None, secret=first.secret, tab="1", is_retry=True)
    await retry.told("ended", words=ELSEWHERE, retry=False)
    assert not retry.raw and not second.closed


async def test_a_tab_replaces_its_own_dead_socket(server):
    dead = await arrive(server, "ann", "/solo", tab="1")
    await (await server.browse(None, secret=dead.secret, tab="1", is_retry=True)).sees(TABLE)


async def test_a_link_code_makes_a_browser_the_same_player_as_a_key(server):
    key = new_key()
    await (await server.visit("ann", key=key)).sees(LOBBY)
    browser = await arrive(server, "Luna")
    code = server.hub.roster.named("ann").account.link_code().code
    server.hub.roster.named("Luna").account.link_key(code)
    await (await server.visit("ann", key=key)).sees(LOBBY)
    await browser.told("ended", words=ELSEWHERE)
    await arrive(server, None, secret=browser.secret)
    assert online(server) == ["ann"]


async def test_the_screen_follows_the_window_up_to_the_limit(serve):
    server = await serve(columns=100, resize_gap_s=0)
    client = await arrive(server)
    client.resize(200, 30)
    await client.until(lambda: client.lines[29].strip())
    assert 80 < max(len(line.rstrip()) for line in client.lines) <= 100


async def test_line_mode_is_text_with_no_escape_codes(server):
    client = await server.browse("ann", "/plain/join/lunch")
    await client.told("status", path="/join/lunch")
    client.send("say hello\n")
    await client.until(lambda: b"hello" in client.raw)
    assert b"You are ann" in client.raw and b"\x1b" not in client.raw
    assert server.hub.roster.named("ann").identity.needs_time


async def test_quitting_is_not_followed_by_a_retry(server):
    client = await arrive(server)
    client.send("\x03")
    await client.told("ended", retry=False, to_lobby=True)


async def test_the_page_can_ask_whether_its_socket_is_alive(server):
    client = await arrive(server)
    client.say("alive")
    await client.told("alive")


@pytest.mark.parametrize("size", [125, 126, 65535, 65536])
async def test_a_frame_of_any_length_arrives_whole(server, size):
    client = await server.browse("ann", "/plain")
    await client.told("status")
    server.hub.roster.named("ann").hang_up.__self__._transport.write("#" * size)
    await client.until(lambda: client.raw.count(b"#") == size)


async def test_a_restart_keeps_the_seat_and_only_the_cookies_digest_is_ever_written(tmp_path):
    async with real_server(tmp_path, "--web-port", "0") as server:
        client = await WebClient.open(server.url, "ann", "/solo")
        path = (await client.told("status"))["path"]
        server.process.terminate()
        assert "restarting" in (await client.told("ended", retry=True))["words"]
        assert client.latest("status")["path"] == path
        assert await server.process.wait() == 0
        await client.running
    async with real_server(tmp_path, "--web-port", "0") as server:
        again = await WebClient.open(server.url, None, secret=client.secret, is_retry=True)
        await again.told("status", path=path)
        again.send("\x03")
        await again.running
    written = b"".join(file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())
    assert cookie.fingerprint(client.secret).encode() in written
    assert client.secret.encode() not in written


async def test_a_restart_leaves_a_waiting_room_in_the_address(server):
    client = await arrive(server, "ann", "/join/lunch")
    server.hub.close()
    await client.told("ended", retry=True)
    assert client.latest("status")["path"] == "/join/lunch"


async def test_the_log_names_who_came_and_never_a_code(server, caplog):
    caplog.set_level(logging.INFO, "server")
    client = await arrive(server, "ann", "/join/lunch")
    [line] = [message for message in caplog.messages if re.match("connected", message)]
    assert line == f"connected address=127.0.0.1 name='ann' key={client.key} command=join"
