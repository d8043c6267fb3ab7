"""What goes wrong for users of SSH and Textual apps, each through a real connection."""

import asyncio
import os
import re
import signal

import pytest

from moth_tui.words.text import width
from tests.support.client import DOWN, ENTER, ESC, UP, new_key
from tests.support.deals import cards, seated
from tests.support.servers import real_server

HANDS = ("1 2 4a 4M 5", "1 2s 3q 3M 5c", "1 2 4 5 5")
RESTORED = (b"\x1b[?25h", b"\x1b[?1049l", b"\x1b[?1000l", b"\x1b[?1006l", b"\x1b[?7h")


def colour_kinds(client):
    kinds = set()
    for codes in re.findall(rb"\x1b\[([\d;]*)m", client.raw):
        kinds |= {"true"} if re.search(rb"[34]8;2;", codes) else set()
        codes = re.sub(rb"[34]8;2;\d+;\d+;\d+", b"", codes)
        kinds |= {"256"} if re.search(rb"[34]8;5;", codes) else set()
        codes = re.sub(rb"[34]8;5;\d+", b"", codes)
        kinds |= {"16"} if re.search(rb"\b(3|4|9|10)[0-7]\b", codes) else set()
    return kinds


async def assert_restored(client, why):
    farewell = await client.ended()
    assert why in farewell
    assert farewell.count("\n") == 1
    last_frame_ends = client.raw.rindex(b"H")
    assert all(client.raw.rindex(sequence) > last_frame_ends - 200 for sequence in RESTORED)


@pytest.mark.parametrize("extra", [{}, {"NO_COLOR": "1", "TERM": "dumb"}])
async def test_each_client_gets_its_own_depth_whatever_the_servers_own(tmp_path, extra):
    terminals = {
        "true": {"env": {"COLORTERM": "truecolor"}},
        "256": {},
        "16": {"term": "xterm"},
        None: {"env": {"NO_COLOR": "1"}},
    }
    async with real_server(tmp_path, env={"PATH": os.environ["PATH"], **extra}) as server:
        clients = {}
        for depth, terminal in terminals.items():
            clients[depth] = await server.visit(f"p{depth}", "join lunch", **terminal)
            await clients[depth].sees("Seats")
        await clients["true"].sees("pNone")
        clients["true"].send(ENTER)
        await clients["true"].sees("Your turn")
        clients["true"].send("5")
        for depth, client in clients.items():
            await client.sees("Nothing to see")
            assert colour_kinds(client) == {depth} - {None}


async def test_cards_the_lamp_and_a_rustle_need_no_colour(server):
    _, bo, cleo = await seated(server, *HANDS, turn=1, terminals=[{}, {"term": "vt100"}])
    cleo.send(UP)
    await bo.sees("~ rustle ~")
    assert all(word in bo.text for word in ("SPIDER", "MOSQ.", "MOTH", "ROACH", "watching YOU"))
    assert colour_kinds(bo) == set()


@pytest.mark.parametrize("env", [{"LANG": "C"}, {"LANG": "en_GB.UTF-8", "LC_ALL": "POSIX"}])
async def test_a_c_locale_gets_only_ascii(server, env):
    ann, bo, _ = await seated(server, *HANDS, terminals=[{"env": env}, {"name": "Zoë蛾"}])
    bo.send("tça va 🦋\r")
    await ann.sees("Zoe??: ca va ??")
    ann.send("?")
    await ann.sees("The aim")
    assert ann.raw.isascii()


async def test_a_player_can_choose_ascii_and_it_is_remembered(server):
    key = new_key()
    ann = await server.visit(key=key)
    await ann.sees("Quick play")
    ann.send("m" + DOWN + ENTER)
    await ann.sees("ASCII only: on")
    assert ann.text.isascii()
    again = await server.visit(key=key)
    await again.sees("Quick play")
    assert again.raw.isascii()


@pytest.mark.parametrize("keys", ["q", "\x03"])
async def test_quitting_restores_the_terminal(server, keys):
    ann = await server.visit()
    await ann.sees("Quick play")
    ann.send(keys)
    await assert_restored(ann, "Thanks for playing")
    assert ann.channel.get_exit_status() == 0


async def test_a_kick_restores_the_terminal(server):
    operator = new_key()
    operator.write_public_key(server.keys_dir / "admins")
    ann, *_ = await seated(server, *HANDS)
    await server.run("admin kick ann", "op", operator)
    await assert_restored(ann, "kicked")


async def test_sigterm_restores_the_terminal(tmp_path):
    async with real_server(tmp_path) as server:
        ann = await server.visit("ann", "solo")
        await ann.sees("GUARD BUG")
        server.process.send_signal(signal.SIGTERM)
        await assert_restored(ann, "restarting")
        assert await server.process.wait() == 0


async def test_a_terminal_of_no_size_is_80_by_24(server):
    ann = await server.visit(size=(0, 0))
    await ann.until(lambda: "q quit" in ann.lines[23])


async def test_a_huge_terminal_is_clamped(server):
    ann = await server.visit()
    await ann.sees("Quick play")
    start = len(ann.raw)
    ann.channel.change_terminal_size(10_000, 10_000)
    await ann.until(lambda: b"quit" in ann.raw[start:])
    rows = map(int, re.findall(rb"\x1b\[(\d+);\d+H", ann.raw[start:]))
    assert 24 < max(rows) <= server.hub.services.limits.rows


@pytest.mark.parametrize("size", [(80, 24), (60, 20)])
async def test_five_players_and_25_cards_fit(server, size):
    hand = " ".join(f"{number}{kind}" for number in range(1, 6) for kind in ("", *"sqca"))
    ann, *_ = await seated(server, hand, "1", "2", "3", "4", terminals=[{"size": size}])
    await ann.sees("? help")
    assert all(name in ann.text for name in ("bo", "cleo", "dev", "eve"))
    corners = {
        m.start()
        for line in ann.lines[-9 + (size[1] < 24) :][:2]
        for m in re.finditer("[1-5]", line)
    }
    assert len(corners) == 25


async def test_a_window_too_small_has_a_note_that_clears(server):
    ann, *_ = await seated(server, *HANDS)
    ann.resize(50, 12)
    await ann.sees("too small")
    ann.resize(120, 40)
    await ann.sees("Your turn")
    assert "too small" not in ann.text


async def test_a_window_that_is_quickly_shrunk_and_restored_is_repainted(server):
    ann, *_ = await seated(server, *HANDS)
    ann.resize(81, 24)
    await ann.until(lambda: ann.lines[0].endswith(" ms "))
    ann.resize(50, 24)
    ann.resize(81, 24)
    assert "ping" not in ann.text
    await ann.sees("ping")


async def test_the_same_key_takes_its_seat_from_a_lingering_connection(server):
    key = new_key()
    old, *_ = await seated(server, *HANDS, terminals=[{"key": key}])
    await old.sees("Enter play")
    hand = old.lines[15:23]
    new = await server.visit("ann", key=key)
    await new.sees("Enter play")
    assert new.lines[15:23] == hand
    await assert_restored(old, "somewhere else")


async def test_a_guest_takes_their_seat_back_by_code(server):
    old, bo, _ = await seated(server, *HANDS, turn=1)
    command = (await old.matches(r"rejoin \S{9}"))[0]
    old.drop()
    await bo.sees("ann dropped out")
    new = await server.visit("whoever", command)
    await bo.sees("ann is back")
    await new.sees("GUARD BUG")
    assert server.hub.roster.named("ann").table.view.hand == cards(HANDS[0])


async def test_the_table_goes_on_without_a_player_who_stopped_reading(server):
    operator = new_key()
    operator.write_public_key(server.keys_dir / "admins")
    ann, bo, cleo = await seated(server, *HANDS)
    cleo.channel.pause_reading()
    ann.send(ENTER)
    await bo.sees("Your turn")
    await server.run("admin kick cleo", "op", operator)
    await bo.sees("cleo left")


async def test_the_others_finish_when_the_guard_is_killed_in_a_race(server):
    ann, bo, cleo = await seated(server, "1 2q", "1 3", "1 3", guard=2)
    server.hub.services.speed = 20
    ann.send(ENTER)
    await cleo.sees("SLAP!")
    cleo.drop()
    await ann.sees("cleo dropped out")
    await asyncio.gather(ann.play_to_the_end(), bo.play_to_the_end())
    assert "cleo" in bo.text


async def test_markup_and_control_characters_stay_text(server):
    ann, bo, _ = await seated(server, *HANDS, terminals=[{}, {"name": "[red]\x1b[2J[/"}])
    bo.send("t[/] [@click=x]\x1b[200~a\x07\x1b]0;b\u202e\x1b[201~\r")
    await ann.sees("[red][2J[/: [/] [@click=x]a]0;b")
    assert b"\x1b]0;" not in ann.raw
    assert b"\x1b[2J" not in ann.raw


async def test_wide_names_keep_the_columns(server):
    names = [{}, {"name": "蛾の王様蛾の王様"}, {"name": "🦋moth"}]
    ann, bo, _ = await seated(server, *HANDS, turn=1, terminals=names)
    await ann.sees("🦋moth")
    wide = ann.lines[2]
    assert "蛾の王様蛾の" in wide
    await bo.sees("🦋moth")
    assert width(wide.rstrip()) == width(bo.lines[2].rstrip())


async def test_the_key_after_bytes_that_are_not_utf8_works(server):
    ann, bo, _ = await seated(server, *HANDS)
    ann.send(b"\xff\xfe\xc3")
    ann.send(ENTER)
    await bo.sees("ann played")


@pytest.mark.parametrize(("sneak", "aim", "accuse"), ["S2C", "ыéс", (DOWN, UP, DOWN)])
async def test_any_layout_and_caps_lock(server, sneak, aim, accuse):
    ann, _, cleo = await seated(server, *HANDS, turn=1)
    cleo.send(sneak)
    await ann.sees("cleo is rustling")
    ann.send(aim)
    await ann.sees("a card slips")
    ann.send(accuse)
    await cleo.sees("CAUGHT!")


async def test_the_mouse_alone_starts_a_game_and_plays(server):
    ann = await server.visit()
    await ann.sees("Play alone")
    ann.click("Play alone")
    await ann.sees("Play against bots")
    await ann.looks()
    ann.click("Play against bots")
    verb = (await ann.matches("Enter (play|draw)"))[0]
    await ann.looks()
    ann.click(verb)
    await ann.matches("You (played|drew)")


async def test_a_lone_escape_is_harmless(server):
    ann, bo, _ = await seated(server, *HANDS)
    ann.send(ESC)
    ann.send(ENTER)
    await bo.sees("ann played")
