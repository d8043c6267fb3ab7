import asyncio
import re

from msgspec.structs import replace

from moth_tui.contract.tutorial import Coaching, Lesson, Outcome
from moth_tui.words.lessons import advice
from tests.plain.listener import visit
from tests.support.deals import UNHURRIED
from tests.support.servers import inside_server


async def test_enter_alone_plays_a_whole_game_with_and_without_a_pty(server, monkeypatch):
    options = replace(UNHURRIED, race_ms=100, race_slack_ms=10, max_reruns=0)
    monkeypatch.setattr(server.hub.services, "options", lambda relaxed: options)
    ann = await visit(server, "ann", "join lunch", pty=True)
    bo = await visit(server, "bo", "join lunch")
    cleo = await visit(server, "cleo", "join lunch")
    watcher = await visit(server, "dev", "watch lunch")
    await ann.hears("Enter starts the game")
    ann.send("\r")
    enters = {ann: "\r", bo: "\n", cleo: "\r\n"}
    await asyncio.gather(*(p.presses_enter_to_the_end(enter) for p, enter in enters.items()))

    for listener in (*enters, watcher):
        await listener.hears(r"^Type (rematch|sit) to play the next game")
        assert re.findall(r"^Round (\d) scores", listener.text, re.M) == ["1", "2", "3"]
        assert re.search(r"\b(ann|bo|cleo) \d+ ms", listener.text)
        assert re.fullmatch(rb"[ -~\a\r\n]*", listener.raw)
    assert b"\r" not in bo.raw
    assert ann.raw.count(b"\n") == ann.raw.count(b"\r\n")
    assert not re.search("Your turn|SLAP!|RACE!|Your hand", watcher.text)

    await ann.asks("rematch", "You are ready")
    await bo.hears(r"Dealing in \d+ seconds\. Type rematch")
    bo.send("rematch\n")
    await cleo.asks("REMATCH", "Round 1 of 3")


async def test_solo_deals_at_once_with_relaxed_timers_and_a_bot_as_first_guard(server):
    ann = await visit(server, command="solo 4")
    await ann.hears(r"^Round 1 of 4\. Fluff is the Guard.*\nYour hand: ")
    (room,) = server.hub.rooms.open.values()
    assert room.activity.table.settings.relaxed


async def test_the_tutorial_can_be_finished_as_it_says(tmp_path):
    lessons = (
        [("Type play 4(?s:.*)Your turn", "play 4")],
        [("Enter draws", "")],
        [("Enter plays ant 2", "")],
        [("Enter plays spider 4", ""), ("Enter gives", "")],
        [("SLAP!", "")],
        [("RACE!", "")],
        [("Enter plays a 2", ""), ("You played", "sneak moth")],
        [(r"Lamp on you\.\nLamp away", "s")],
        [("Type fake", "fake")],
        [("rustles", "a"), ("is sneaking!", "c")],
    )
    async with inside_server(tmp_path, speed=20) as server:
        ann = await visit(server, command="tutorial")
        for lesson, steps in zip(Lesson, lessons, strict=True):
            await ann.hears(f"Lesson {lesson} of {len(Lesson)}")
            for cue, line in steps:
                await ann.hears(cue)
                ann.send(f"{line}\n")
            await ann.hears(re.escape(advice(Coaching(lesson, Outcome.PASSED))))
        await ann.hears("That is the whole game. Enter deals you in")
        await ann.asks("", r"^Round 1 of 3\. Puddle is the Guard")
        assert ann.raw.isascii()


def test_no_lesson_names_a_key_that_line_mode_lacks():
    for lesson in Lesson:
        for outcome in Outcome:
            words = advice(Coaching(lesson, outcome), typed=True)
            assert words.isascii()
            assert "Space" not in words
