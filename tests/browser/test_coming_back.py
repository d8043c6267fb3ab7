"""Reloads, drops, restarts and second tabs."""

import asyncio
from urllib.parse import urlsplit

import pytest

from tests.server.ssh.support import LOBBY, TABLE
from tests.support.browser import PHONE, SETTLE_S, TERMINAL, Tab
from tests.support.deals import UNHURRIED, deal
from tests.support.servers import eventually, real_server


async def is_back(server, earlier, code):
    await eventually(lambda: server.hub.roster.named("Bo") not in (None, earlier))
    return server.hub.roster.named("Bo").room.info.code == code


async def waiting_room(server, tab):
    """Each of these leads Bo to a page, and gives words that show that it is the same one."""
    room = server.hub.roster.named("Bo").room
    room.say("back in a minute")
    await (await server.visit("ann", "join lunch")).sees("Bo")
    return "back in a minute"


async def table(server, tab):
    server.hub.roster.named("Bo").room.start()
    return TABLE


async def final_scores(server, tab):
    deal(server.hub.rooms.open["lunch"], "4", "1 1", "1 1", guard=2, options=UNHURRIED)
    await tab.play_until("Final scores")
    return "Final scores"


@pytest.mark.parametrize("speed", [1])
@pytest.mark.parametrize("reach", [waiting_room, table, final_scores])
async def test_a_reload_and_a_lost_link_lead_back_to_the_same_page(server, open_tab, reach):
    tab = await open_tab("/join/lunch", "Bo")
    await tab.sees("lunch")
    words = await reach(server, tab)
    await tab.sees(words)

    async def lose_the_link():
        await tab.evaluate(f"async () => {TERMINAL}.reset()")
        for socket in list(server.web.sockets):
            socket.abort()

    for disturb in (tab.page.reload, lose_the_link):
        session = server.hub.roster.named("Bo")
        await disturb()
        assert await is_back(server, session, "lunch")
        await tab.sees(words)
        assert server.hub.roster.named("Bo").room.is_host


async def test_someone_who_deleted_their_record_and_played_on_keeps_the_seat(server, open_tab):
    tab = await open_tab("/", "Bo")
    await tab.sees(LOBBY)
    session = server.hub.roster.named("Bo")
    session.account.delete()
    session.solo(3)
    await tab.sees(TABLE)
    path = f"/join/{session.room.info.code}"
    await tab.page.wait_for_url(f"**{path}")
    await tab.page.reload()
    await tab.sees(TABLE)
    [again] = server.hub.roster.online
    assert again is not session and again.table.seat is not None and tab.page.url.endswith(path)


async def test_no_socket_is_tried_until_the_server_answers(server, open_tab):
    """Firefox delays a socket by longer for each one that has failed."""
    tab = await open_tab("/solo", "Bo")
    await tab.sees(TABLE)
    sockets, knocks = [], []
    tab.page.on("websocket", lambda socket: sockets.append(socket))
    await tab.page.route("**/knock*", lambda route: knocks.append(route) or route.abort())
    for socket in list(server.web.sockets):
        socket.abort()
    await eventually(lambda: len(knocks) >= 3)
    assert sockets == []
    await tab.page.unroute("**/knock*")
    await tab.page.get_by_text("Reconnecting").wait_for(state="hidden")
    assert len(sockets) == 1


async def test_a_socket_that_goes_silent_as_on_another_network_is_replaced(server, open_tab):
    tab = await open_tab("/solo", "Bo", PHONE)
    await tab.sees(TABLE)
    session = server.hub.roster.named("Bo")
    [socket] = [s for s in server.web.sockets if s.has_player]
    socket.write = socket._receive = socket.close_soon = lambda *_: None
    assert await is_back(server, session, session.room.info.code)
    await tab.sees(TABLE)


async def test_a_second_tab_takes_over_until_the_first_is_asked_to(server, open_tab):
    first = await open_tab("/solo", "Bo")
    await first.sees(TABLE)
    second = await first.another(server.url)
    await first.says("You connected from somewhere else.")
    await second.sees(TABLE)
    await asyncio.sleep(SETTLE_S)
    await first.page.get_by_role("button", name="Play here").click()
    await second.says("You connected from somewhere else.")
    await first.sees(TABLE)


async def test_the_page_waits_out_a_restart(tmp_path, browser):
    async with real_server(tmp_path, "--web-port", "0") as server:
        tab = await Tab.open(browser, f"{server.url}/solo", "Bo")
        await tab.sees(TABLE)
        await tab.page.wait_for_url("**/join/*")
        address = tab.page.url
        server.process.terminate()
        await server.process.wait()
    await tab.page.locator("#waiting:not(:empty)").wait_for()
    async with real_server(tmp_path, "--web-port", str(urlsplit(server.url).port)):
        await tab.page.locator("#waiting:empty").wait_for(state="attached")
        await tab.sees(TABLE)
        assert tab.page.url == address and tab.problems == []
