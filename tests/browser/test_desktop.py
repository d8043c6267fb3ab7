"""The page with a keyboard and a mouse."""

import asyncio
import io
import sys

import pytest
from PIL import Image

from moth_tui.words.text import width
from tests.server.ssh.support import LOBBY, TABLE
from tests.support.browser import SETTLE_S, TERMINAL
from tests.support.client import new_key
from tests.support.deals import UNHURRIED, deal


async def test_the_table_is_really_drawn_and_fills_the_window(open_tab):
    tab = await open_tab("/solo", "Bo")
    await tab.sees(TABLE)

    async def has_cards():
        picture = Image.open(io.BytesIO(await tab.page.screenshot())).convert("L")
        return sum(picture.histogram()[160:]) > 0.03 * picture.width * picture.height

    await tab.until(has_cards)
    for across, down in [(1280, 720), (700, 800), (1900, 1000)]:
        await tab.page.set_viewport_size({"width": across, "height": down})

        async def fits(width=across, height=down):
            box = await tab.page.locator(".xterm-text-layer").bounding_box()
            is_inside = box["x"] >= 0 and 0 <= box["y"] <= height - box["height"]
            is_filled = width - 30 < box["width"] <= width and height - 30 < box["height"]
            return is_inside and is_filled and (await tab.lines())[-1].strip()

        await tab.until(fits)


async def test_zooming_in_makes_the_text_larger(open_tab):
    tab = await open_tab("/solo", "Bo", {"viewport": {"width": 1920, "height": 1000}})
    await tab.sees(TABLE)
    devtools, sizes = await tab.page.context.new_cdp_session(tab.page), []
    for zoom in (1, 1.25, 1.75):
        columns = len((await tab.lines())[0])
        window = {"width": round(1920 / zoom), "height": round(1000 / zoom), "mobile": False}
        await devtools.send(
            "Emulation.setDeviceMetricsOverride", window | {"deviceScaleFactor": zoom}
        )

        async def is_redrawn(zoom=zoom, columns=columns):
            lines = await tab.lines()
            return (zoom == 1 or len(lines[0]) < columns) and TABLE in "".join(lines)

        await tab.until(is_redrawn)
        sizes.append(zoom * await tab.evaluate(f"async () => {TERMINAL}.options.fontSize"))
    assert sizes[1] > 1.2 * sizes[0] and sizes[2] > 1.6 * sizes[0]


async def test_the_terminal_gives_every_character_the_width_that_the_server_does(open_tab):
    tab = await open_tab("/")
    await tab.says("Your name")
    characters = "".join(filter(str.isprintable, map(chr, range(sys.maxunicode))))
    # Each is written after a letter, which a mark joins, and the cursor says how far it went.
    measure = f"""async (characters) => {{
      const terminal = {TERMINAL}, widths = [];
      terminal.parser.registerCsiHandler({{ final: "z" }}, () =>
        widths.push(terminal.buffer.active.cursorX - 1));
      const text = [...characters].map((character) => `\\ra${{character}}\\x1b[z`).join("");
      await new Promise((done) => terminal.write(text, done));
      return widths.join("");
    }}"""
    widths = await tab.page.evaluate(measure, characters)
    pairs = zip(characters, widths, strict=True)
    assert [character for character, cells in pairs if width(character) != int(cells)] == []


@pytest.mark.parametrize(("platform", "key"), [("Linux", "Shift"), ("MacIntel", "Alt")])
async def test_text_can_be_selected_with_the_mouse(open_tab, platform, key):
    tab = await open_tab("/join/lunch", "Bo")
    await tab.sees("lunch")
    pretend = f"Object.defineProperty(navigator, 'platform', {{ value: '{platform}' }})"
    await tab.page.add_init_script(pretend)
    await tab.page.reload()
    x, y = await tab.until(lambda: tab.point("join lunch"))
    await tab.page.keyboard.down(key)
    await tab.page.mouse.move(x - 100, y)
    await tab.page.mouse.down()
    await tab.page.mouse.move(x + 100, y)
    await tab.page.mouse.up()
    assert "join lunch" in await tab.evaluate(f"async () => {TERMINAL}.getSelection()")


async def test_the_title_says_when_it_is_your_turn(server, open_tab):
    tab = await open_tab("/join/lunch", "Bo")
    await tab.sees("lunch")
    assert await tab.page.title() == "Cheating Moth"
    room = server.hub.roster.named("Bo").room
    deal(server.hub.rooms.open["lunch"], "4 1", "1 1", "1 1", options=UNHURRIED)

    async def title_is(words):
        return await tab.page.title() == words

    await tab.until(lambda: title_is("● Your turn · Cheating Moth"))
    room.leave()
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
    await tab.is_ready()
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


async def test_what_could_not_be_copied_is_shown_selected_with_a_button(open_tab):
    tab = await open_tab("/join/lunch", "Bo", permissions=["clipboard-read"])
    await tab.evaluate("() => { document.execCommand = () => false; }")
    await tab.tap("Copy the invite")
    await tab.says("Copy this")
    assert "Copied" not in await tab.page_text() + await tab.text()
    await tab.evaluate("() => delete document.execCommand")
    await tab.page.get_by_role("button", name="Copy").click()
    await tab.says("Copied.")
    assert "join lunch" in await tab.page.evaluate("navigator.clipboard.readText()")


async def test_a_link_to_a_table_that_has_gone_leads_on_to_the_lobby(open_tab):
    tab = await open_tab("/watch/lunch", "Bo")
    await tab.says("There is no table lunch.")
    await asyncio.sleep(SETTLE_S)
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
