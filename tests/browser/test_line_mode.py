"""/plain: line mode as ordinary text."""

from tests.support.servers import eventually

IS_AT_END = "() => log.scrollHeight - log.scrollTop - log.clientHeight < 2"


async def enter(open_tab):
    tab = await open_tab("/plain/join/lunch", "Bo")
    await tab.says("You are Bo")
    await tab.is_ready()
    return tab


async def test_line_mode_is_ordinary_text_in_a_live_log(server, open_tab):
    tab = await open_tab("/join/lunch")
    await tab.page.get_by_role("dialog").get_by_role("link", name="screen readers").click()
    await tab.page.wait_for_url("**/plain/join/lunch")
    await tab.page.get_by_label("Your name").fill("Bo")
    await tab.press("Enter")
    log = tab.page.get_by_role("log")
    await log.get_by_text("You are Bo").wait_for()
    await tab.is_ready()
    await tab.page.keyboard.type("say <b>hello</b>\n")
    await log.get_by_text("Bo").filter(has_text="<b>hello</b>").wait_for()
    await tab.press("Enter")
    await eventually(lambda: (table := server.hub.roster.named("Bo").table) and table.view)


async def test_the_log_follows_through_a_shrinking_window_until_it_is_scrolled_back(
    server, open_tab
):
    tab = await enter(open_tab)
    await tab.page.keyboard.type("help\n")
    await tab.page.set_viewport_size({"width": 400, "height": 300})
    ann = await server.visit("ann", "plain join lunch")
    await tab.says("ann sat down")
    await tab.until(lambda: tab.evaluate(IS_AT_END))

    await tab.evaluate("() => { log.scrollTop = 0; }")
    ann.send("say hello\r")
    await tab.says("hello")
    assert await tab.evaluate("() => log.scrollTop") == 0


async def test_a_line_typed_while_reconnecting_is_kept(server, open_tab):
    tab = await enter(open_tab)
    await tab.page.route("**/knock*", lambda route: route.abort())
    for socket in list(server.web.sockets):
        socket.abort()
    await tab.says("Reconnecting")
    await tab.page.keyboard.type("say still here\n")
    await tab.says("not sent")
    assert "> say still here" not in await tab.page_text()
    await tab.page.unroute("**/knock*")
    await tab.page.get_by_text("Reconnecting").wait_for(state="hidden")
    await tab.press("Enter")
    await tab.page.get_by_role("log").get_by_text("Bo").filter(has_text="still here").wait_for()


async def test_a_line_typed_into_a_dead_socket_comes_back_to_the_field(server, open_tab):
    tab = await enter(open_tab)
    [socket] = [s for s in server.web.sockets if s.has_player]
    socket.write = socket._receive = lambda *_: None
    await tab.page.keyboard.type("say anyone?\n")
    socket.abort()
    await tab.says("back in the field")
    assert await tab.page.locator("#line").input_value() == "say anyone?"
