"""Programs over real SSH: through `moth bot` and OpenSSH, and by the bare command."""

import asyncio
import gc
import json
import re
import weakref
from asyncio.subprocess import PIPE

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from moth_tui.contract.values import TableSettings
from moth_tui.game import events as ev
from moth_tui.protocol.conversation import Conversation
from moth_tui.protocol.player import ProgramPlayer
from server.fronts.program import ProgramFront
from server.programs import child
from server.programs.connect import bot
from tests.plain.listener import visit
from tests.server.ssh.support import needs_openssh
from tests.support.client import PATIENCE_S, connect, new_key
from tests.support.programs import example, honest
from tests.support.servers import MOTH, eventually, inside_server

_AS_A_GUEST = (
    *("UserKnownHostsFile=/dev/null", "GlobalKnownHostsFile=/dev/null", "LogLevel=error"),
    *("StrictHostKeyChecking=no", "PubkeyAuthentication=no"),
)


@pytest.fixture
async def server(tmp_path):
    async with inside_server(tmp_path, speed=60) as running:
        options = replace(running.hub.services.options(TableSettings()), slap_ms=100, race_ms=100)
        running.hub.services.options = lambda settings: options  # No speed hurries a race.
        yield running


async def moth_bot(server, *arguments):
    options = (f"-o{option}" for option in _AS_A_GUEST)
    host = f"robo@127.0.0.1:{server.port}"
    process = await asyncio.create_subprocess_exec(
        MOTH, "bot", host, *options, *arguments, stdout=PIPE, stderr=PIPE, start_new_session=True
    )
    out, err = await asyncio.wait_for(process.communicate(), 4 * PATIENCE_S)
    return process.returncode, out.decode(), err.decode()


@needs_openssh
async def test_the_example_in_the_docs_plays_beside_a_person(server, tmp_path):
    ann = await visit(server, "ann", "join lunch")
    await ann.asks("length short", "Length: one round")
    playing = asyncio.create_task(moth_bot(server, example(tmp_path), "--join", "lunch"))
    await ann.hears(r"Seated: ann, robo \(program\)\.")
    await ann.asks("start", "Round 1 of 1")
    happened = server.hub.rooms.open["lunch"].activity.tables[0].events
    await ann.presses_enter_to_the_end("\n")
    status, standings, remarks = await playing
    assert status == 0
    assert f"robo: {happened[-1].totals[1]} point" in standings
    assert re.fullmatch(r"(\d\. \w+: \d+ points?( <)?\n){3}", standings)
    assert "Waiting for ann to start." in remarks
    assert any(isinstance(event, ev.Rustled) and event.seat == 1 for event in happened)


@needs_openssh
async def test_a_program_that_dies_is_named_as_the_cause(server, tmp_path):
    command = honest(tmp_path, "sys.exit(7 if len(message['seats']) == 5 else 9)")
    status, _, remarks = await moth_bot(server, command, "--players", "5", "--level", "hard")
    assert status == 1
    assert remarks.splitlines()[-1] == (
        "moth: The program's output ended before the game did. The program exited with status 7."
    )


@needs_openssh
@pytest.mark.parametrize(
    ("printed", "quoted"), [("'thinking...'", "thinking..."), ("json.dumps({1: 2}, indent=2)", "{")]
)
async def test_the_first_bad_line_is_told_to_the_owner_once(server, tmp_path, printed, quoted):
    mistake = f"if views < 3 and 'legal' in message: print({printed}, flush=True)"
    command = honest(tmp_path, f"{mistake}\n    if views == 9: break")
    _, _, remarks = await moth_bot(server, command)
    assert remarks.count("a line that is not JSON") == 1
    assert f"not JSON: {quoted}\n" in remarks


@needs_openssh
async def test_a_server_that_is_not_there_is_a_failure(server, tmp_path):
    server.listener.stop_listening()
    status, _, remarks = await moth_bot(server, honest(tmp_path))
    assert status == 1
    assert remarks.endswith("moth: The game has no result: ssh ended with status 255.\n")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [("host: bot", "HOST[:PORT]"), ("host bot --join lunch --players 4", "Give --join, or")],
)
def test_a_wrong_command_line_starts_nothing(monkeypatch, arguments, words):
    monkeypatch.delattr(child, "start")
    result = CliRunner().invoke(bot, arguments.split())
    assert result.exit_code == 2
    assert words in result.stderr


async def test_a_program_that_has_gone_leaves_nothing_for_the_collector(server):
    def alive():
        kinds = ProgramFront, Conversation, ProgramPlayer
        return weakref.WeakSet(thing for thing in gc.get_objects() if type(thing) in kinds)

    earlier = alive()
    client = await server.visit("ann", "bot solo", term=None)
    await client.until(lambda: b'"view"' in client.raw)
    kept = alive() - earlier
    assert len(kept) == 3
    gc.disable()
    try:
        client.send("nonsense\n")
        client.channel.write_eof()
        await eventually(lambda: not kept)
    finally:
        gc.enable()


@pytest.mark.parametrize("term", [None, "xterm"])
async def test_a_solo_game_is_views_and_then_a_result(server, term):
    async with await connect(server.port, "ann", new_key()) as connection:
        process = await connection.create_process("bot solo", term_type=term)
        kinds = []
        async with asyncio.timeout(4 * PATIENCE_S):
            while line := await process.stdout.readline():
                kinds.append((message := json.loads(line))["type"])
                if "legal" in message:
                    process.stdin.write(json.dumps(message["legal"][0]) + "\n")
        assert (await process.wait()).exit_status == 0
    assert kinds[-1] == "result"
    assert kinds.count("result") == 1
    board = json.loads((await server.run("top --json")).stdout)
    assert ([row["name"] for row in board["programs"]], board["all_time"]) == (["ann"], [])
    bo = await visit(server, "bo")
    await bo.asks("top programs", r"Programs\.\n1\. ann: rating")


async def test_with_a_terminal_ctrl_c_ends_it(server):
    client = await server.visit("ann", "bot join lunch")
    client.send("\x03")
    assert '"code":"ended"' in await client.ended()
    await eventually(lambda: not server.hub.roster.online)


@pytest.mark.parametrize(
    ("command", "status", "words"),
    [
        ("bot", 2, "bot takes solo"),
        ("bot watch lunch", 2, "bot takes solo"),
        ("BOT solo 9", 2, "3 to 5"),
        ("bot join a/b", 1, "A table code is"),
        ("bot join lunch", 1, "for people only"),
    ],
)
async def test_a_refusal_is_an_error_for_the_program_and_words_for_its_owner(
    server, command, status, words
):
    bo = await visit(server, "bo", "join lunch")
    await bo.asks("programs off", "Programs: turned away")
    done = await server.run(command)
    error = json.loads(done.stdout)
    assert (done.exit_status, error["type"], error["code"]) == (status, "error", "ended")
    assert words in error["message"]
    assert words in done.stderr
