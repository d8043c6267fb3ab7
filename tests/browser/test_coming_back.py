"""Reloads, drops, restarts and second tabs."""

from urllib.parse import urlsplit

from tests.server.ssh.support import TABLE
from tests.support.browser import PHONE, Tab
from tests.support.servers import eventually, real_server


async def is_back(server, earlier, code):
    await eventually(lambda: server.hub.roster.named("Bo") not in (None, earlier))
    return server.hub.roster.named("Bo").code == code


async def test_a_reload_and_a_dropped_socket_lead_back_to_the_seat(server, open_tab):
    tab = await open_tab("/solo", "Bo")
    await tab.sees(TABLE)
    session = server.hub.roster.named("Bo")
    code = session.code
    await tab.page.reload()
    assert await is_back(server, session, code)
    await tab.sees(TABLE)
    session = server.hub.roster.named("Bo")
    for socket in list(server.web.sockets):
        socket.abort()
    assert await is_back(server, session, code)
    await tab.page.get_by_text("Reconnecting").wait_for(state="hidden")
    await tab.sees(TABLE)


async def test_a_socket_that_goes_silent_as_on_another_network_is_replaced(server, open_tab):
    tab = await open_tab("/solo", "Bo", PHONE)
    await tab.sees(TABLE)
    session = server.hub.roster.named("Bo")
    [socket] = [s for s in server.web.sockets if s.has_player]
    socket.write = socket._receive = socket.close_soon = lambda *_: None
    assert await is_back(server, session, session.code)
    await tab.sees(TABLE)


async def test_a_second_tab_takes_over_until_the_first_is_asked_to(server, open_tab):
    first = await open_tab("/solo", "Bo")
    await first.sees(TABLE)
    second = await first.another(server.url)
    await first.says("You connected from somewhere else.")
    await second.sees(TABLE)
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
