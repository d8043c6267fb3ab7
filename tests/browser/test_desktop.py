"""The page with a keyboard and a mouse."""

import io

from PIL import Image

from tests.server.ssh.support import LOBBY, TABLE, online
from tests.support.client import new_key
from tests.support.servers import eventually


async def test_enter_accepts_the_suggested_name_and_a_reload_asks_nothing(server, open_tab):
    tab = await open_tab("/join/lunch")
    await tab.says("You are invited to the table “lunch”")
    name = await tab.page.get_by_label("Your name").input_value()
    await tab.press("Escape")
    await tab.says("Your name")
    await tab.page.get_by_label("Your name").press("Enter")
    await tab.sees(name)
    await tab.page.reload()
    await tab.sees(name)
    assert online(server) == [name] and await tab.page.evaluate("document.cookie") == ""


async def test_the_table_is_really_drawn_and_fills_the_window(open_tab):
    tab = await open_tab("/solo", "Bo")
    await tab.sees(TABLE)

    async def has_cards():
        picture = Image.open(io.BytesIO(await tab.page.screenshot())).convert("L")
        return sum(picture.histogram()[160:]) > 0.03 * picture.width * picture.height

    await tab.until(has_cards)
    for width, height in [(1280, 720), (700, 800), (1900, 1000)]:
        await tab.page.set_viewport_size({"width": width, "height": height})

        async def fits(width=width, height=height):
            box = await tab.page.locator(".xterm-text-layer").bounding_box()
            is_inside = box["x"] >= 0 and 0 <= box["y"] <= height - box["height"]
            is_filled = width - 30 < box["width"] <= width and height - 30 < box["height"]
            return is_inside and is_filled and (await tab.lines())[-1].strip()

        await tab.until(fits)


async def test_the_title_says_when_it_is_your_turn(server, open_tab):
    tab = await open_tab("/join/lunch", "Bo")
    await tab.sees("lunch")
    assert await tab.page.title() == "Cheating Moth"
    table = server.hub.roster.named("Bo").table
    table.mark_oldest(table.seat)
    await tab.press("Enter")

    async def title_is(words):
        return await tab.page.title() == words

    await tab.until(lambda: title_is("● Your turn · Cheating Moth"))
    table.leave()
    await tab.until(lambda: title_is("Cheating Moth"))


async def test_a_click_chooses_and_the_address_follows(server, open_tab):
    tab = await open_tab("/", "Bo")
    await tab.tap(LOBBY)
    await tab.page.wait_for_url("**/join/*")
    assert tab.page.url.endswith(f"/{server.hub.roster.named('Bo').code}")


async def test_typing_reaches_a_prompt_and_chat_stays_text(server, open_tab):
    ann = await server.visit("ann", "join lunch", key=new_key())
    await ann.sees("lunch")
    tab = await open_tab("/join/lunch", "<b>Bo</b>")
    await tab.sees("<b>Bo</b>")
    await tab.press("t")
    await tab.sees("Say:")
    await tab.page.keyboard.type("<i>olé</i>\n")
    await ann.sees("<i>olé</i>")
    assert await tab.page.locator("#typing").is_hidden()


async def test_what_the_game_copies_reaches_the_clipboard(open_tab):
    tab = await open_tab("/join/lunch", "Bo", permissions=["clipboard-read"])
    await tab.tap("Copy the invite")

    async def is_copied():
        return "join lunch" in await tab.page.evaluate("navigator.clipboard.readText()")

    await tab.until(is_copied)


async def test_line_mode_is_ordinary_text_in_a_live_log(server, open_tab):
    tab = await open_tab("/join/lunch")
    await tab.page.get_by_role("dialog").get_by_role("link", name="screen readers").click()
    await tab.page.wait_for_url("**/plain/join/lunch")
    await tab.page.get_by_label("Your name").fill("Bo")
    await tab.press("Enter")
    log = tab.page.get_by_role("log")
    await log.get_by_text("You are Bo").wait_for()
    await tab.page.keyboard.type("say <b>hello</b>\n")
    await log.get_by_text("Bo").filter(has_text="<b>hello</b>").wait_for()
    await tab.press("Enter")
    await eventually(lambda: server.hub.roster.named("Bo").table.view)


async def test_a_private_server_asks_for_its_passphrase(server, open_tab):
    (server.keys_dir / "passphrase").write_text("moths like lamps")
    tab = await open_tab("/solo")
    for guess, answer in [("lamps", "That is not the passphrase"), ("moths like lamps", None)]:
        await tab.page.get_by_label("passphrase").fill(guess)
        await tab.press("Enter")
        await (tab.says(answer) if answer else tab.sees(TABLE))


async def test_a_link_to_a_table_that_has_gone_leads_on_to_the_lobby(open_tab):
    tab = await open_tab("/watch/lunch", "Bo")
    await tab.says("There is no table lunch.")
    await tab.press("Enter")
    await tab.sees(LOBBY)


async def test_without_javascript_the_page_says_so_and_gives_the_ssh_line(open_tab):
    tab = await open_tab("/join/lunch", java_script_enabled=False)
    words = await tab.page.inner_text("body")
    assert "needs JavaScript" in words and "ssh -t moth.example.org join lunch" in words


async def test_without_a_websocket_the_page_says_so_and_gives_the_ssh_line(open_tab, monkeypatch):
    monkeypatch.setattr("server.web.listener.SOCKET_PATH", "/blocked")
    tab = await open_tab("/join/lunch")
    await tab.says("needs a WebSocket")
    await tab.page.add_init_script("delete window.WebSocket")
    await tab.page.reload()
    await tab.says("needs a WebSocket")
    await tab.says("ssh -t moth.example.org join lunch")
