"""Whole games, through SSH clients."""

import asyncio
import os
import re
import shlex
import shutil

import pytest

from moth_tui.contract.values import TableSettings
from tests.support.client import DOWN, ENTER
from tests.support.servers import MOTH, eventually, inside_server, real_server

_NAMES = re.compile("SPIDER|MOSQ|ROACH|ANT|MOTH")


def faces_among_the_seats(client):
    return _NAMES.findall("\n".join(client.lines[2:6]))


def beneath(name, client):
    """The step of the podium on which this player stands."""
    y, found = next(
        (y, found)
        for y, line in enumerate(client.lines[3:], 3)
        if (found := re.search(rf"\b{name}\b", line))
    )
    return " ".join(line[found.start() - 6 : found.end() + 6] for line in client.lines[y : y + 5])


async def test_three_people_play_to_the_final_scores_and_each_sees_only_their_own_hand(tmp_path):
    async with inside_server(tmp_path, speed=20) as server:
        clients = []
        for name in ("ann", "bo", "cleo"):
            clients.append(await server.visit(name, "join lunch"))
            await clients[-1].sees("Seats")
        room = server.hub.rooms.open["lunch"]
        room.record.settings = TableSettings(single_round=True)
        held, shown = [set(), set(), set()], [set(), set(), set()]

        def note_hands():
            for seat, state in enumerate(table.runner.game.state.seats):
                held[seat].add(tuple(card.number for card in state.hand))

        def watcher(seat, client):
            def on_screen():
                if "GUARD BUG" in client.text and "? help" in client.lines[-1]:
                    if "~ sneaking ~" not in client.text:  # That card has slid out of its row.
                        shown[seat].add(client.hand)
                    assert not faces_among_the_seats(client)
                    if "sneak ready" in client.text and seat == 1:
                        client.send(DOWN)

            return on_screen

        clients[0].send(ENTER)
        await eventually(lambda: room.activity.tables)
        (table,) = room.activity.tables
        note_hands()
        moved = table.game_moved
        table.game_moved = lambda *what: (note_hands(), moved(*what))
        await asyncio.gather(*(c.play_to_the_end(watcher(s, c)) for s, c in enumerate(clients)))

        totals = [seat.total for seat in table.runner.game.state.seats]
        for seat, client in enumerate(clients):
            assert len(shown[seat]) > 1
            assert shown[seat] <= held[seat]
            for name, total in zip(("ann", "bo", "cleo"), totals, strict=True):
                assert f"{total} pt" in beneath(name, client)


class Tmux:
    """A real terminal, on a tmux server of the test's own."""

    def __init__(self, directory):
        self._socket = directory / "t"

    async def __call__(self, *arguments):
        process = await asyncio.create_subprocess_exec(
            *("tmux", "-u", "-f", os.devnull, "-S", self._socket, *arguments),
            stdout=asyncio.subprocess.PIPE,
        )
        return (await process.communicate())[0].decode()

    async def start(self, command):
        await self("new-session", "-d", "-x", "80", "-y", "24", f"{command}; echo status $?; cat")

    async def press_on_until(self, words, plays=False):
        async with asyncio.timeout(120):
            while words not in (text := await self("capture-pane", "-p")):
                assert "status" not in text, text
                if plays:
                    await self("send-keys", "Space" if "Space" in text else "Enter")
                await asyncio.sleep(0.05)
        return text

    async def play_and_quit(self):
        await self.press_on_until("GUARD BUG")
        assert re.search("wins|share the win", await self.press_on_until("Final scores", True))
        await self("send-keys", "C-c")
        assert "Thanks for playing" in await self.press_on_until("status 0")
        assert (
            await self("display", "-p", "#{alternate_on}#{cursor_flag}#{mouse_any_flag}") == "010\n"
        )


@pytest.fixture
async def tmux(tmp_path_factory):
    if not (shutil.which("tmux") and shutil.which("ssh")):
        pytest.skip("needs tmux and ssh")
    terminal = Tmux(tmp_path_factory.mktemp("t"))
    yield terminal
    await terminal("kill-server")


async def test_a_game_through_openssh(tmp_path, tmux):
    async with real_server(tmp_path, "--speed", "100", "--seed", "4") as server:
        options = (
            "-F /dev/null -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null "
            "-o PubkeyAuthentication=no -o LogLevel=ERROR"
        )
        await tmux.start(f"ssh -t {options} -p {server.port} ann@127.0.0.1 solo")
        await tmux.play_and_quit()


async def test_moth_play_needs_no_server(tmux):
    await tmux.start(f"{shlex.quote(MOTH)} play 3 --speed 100 --seed 4")
    await tmux.play_and_quit()
