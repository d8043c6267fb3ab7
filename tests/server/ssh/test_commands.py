import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moth_tui.contract.room import Role
from moth_tui.words.rules import SECTIONS
from moth_tui.words.verbs import VERBS
from server.fronts.entry import Entry, UsageError
from tests.server.ssh.support import TABLE, arrive, list_keys, needs_openssh, online, openssh
from tests.server.store.support import record, scripted, table
from tests.support.client import connect, new_key

WORDS = ["solo", "join", "watch", "rejoin", "tutorial", "top", "--json", "help", "3", "lunch"]
SOLO = (
    "solo takes 3 to 5 players. It also takes a level, which is easy, normal or hard, "
    "as in: solo 4 hard"
)


@pytest.mark.parametrize("command", ["help", "HELP", "--help", "-h"])
async def test_help(server, command):
    result = await server.run(command)
    assert (result.exit_status, result.stderr) == (0, "")
    assert "ssh -t moth.example.org [COMMAND]" in result.stdout
    assert "\r" not in result.stdout
    assert all(f"\n  {verb.usage}" in result.stdout for verb in VERBS.values())
    assert max(map(len, result.stdout.splitlines())) < 80


async def test_rules_fit_a_terminal_and_have_its_line_ends(server):
    result = await server.run("rules", term_type="xterm")
    lines = result.stdout.split("\r\n")
    assert result.exit_status == 0
    assert {title() for title, _ in SECTIONS} <= set(lines)
    assert max(map(len, lines)) < 80


async def test_top_before_any_game(server):
    assert (await server.run("top")).stdout.count("No games yet.") == 2
    assert json.loads((await server.run("top --json")).stdout) == {
        "week": [],
        "all_time": [],
        "programs": [],
        "daily": [],
    }


async def test_top_as_text_and_as_json(server):
    store = server.hub.services.store
    ann, bo = (store.players.register(f"SHA256:{name}", name) for name in ("ann", "bo"))
    record(store, table(ann, bo), scripted((1, 5, 9)))
    text = (await server.run("top")).stdout
    assert text.index("This week") < text.index("ann") < text.index("bo") < text.index("All time")
    first = json.loads((await server.run("top --json")).stdout)["all_time"][0]
    assert first.pop("rating") > 0
    assert first == {
        **{"place": 1, "name": "ann", "games": 1, "wins": 1, "moths_smuggled": 0},
        **{"catch_rate": None, "best_slap_ms": None, "median_slap_ms": None},
    }


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ("dance\x1b[2J", "Unknown command: dance[2J"),
        *((command, SOLO) for command in ("solo 6", "plain solo x", "solo 4 5", "solo hard easy")),
        ("join", "join takes one code, as in: join lunch"),
        ("top --xml", "top takes nothing but --json."),
    ],
)
async def test_a_wrong_command_gets_the_reason_and_the_help(server, command, why):
    result = await server.run(command)
    assert (result.exit_status, result.stdout) == (2, "")
    assert result.stderr == f"{why}\n\n{(await server.run('help')).stdout}"


@pytest.mark.parametrize(
    ("name", "command", "corrected"),
    [
        ("ann", None, "ssh -t ann@moth.example.org"),
        ("ann", "join lunch", "ssh -t ann@moth.example.org join lunch"),
        ("-o x;", "join a;b", "ssh -t moth.example.org join 'a;b'"),
    ],
)
async def test_without_a_terminal_the_corrected_line_is_given(server, name, command, corrected):
    result = await server.run(command, name)
    assert result.exit_status == 1
    assert f"\n  {corrected}\n" in result.stderr


async def test_solo_deals_that_many_in(server):
    await (await server.visit("ann", "solo 5")).sees(TABLE)
    assert len(server.hub.roster.named("ann").table.info.seats) == 5


@pytest.mark.parametrize(
    ("command", "bots"), [("solo 4 hard", 3), ("solo HARD 5", 4), ("solo Hard", 2)]
)
async def test_solo_takes_a_level(server, command, bots):
    await (await server.visit("ann", command)).sees(TABLE)
    seats = server.hub.roster.named("ann").table.info.seats
    assert [seat.level for seat in seats] == [None, *["hard"] * bots]


async def test_join_and_watch_find_the_same_table(server):
    await arrive(server, "ann", "join Lunch")
    await arrive(server, "bo", "watch lunch")
    ann, bo = (server.hub.roster.named(name).room for name in ("ann", "bo"))
    assert (ann.room, ann.role, bo.role) == (bo.room, Role.PLAYER, Role.WATCHER)


async def test_a_refused_code_is_one_line_and_leaves_nobody_online(server):
    client = await server.visit("ann", "watch nowhere")
    assert await client.ended() == "There is no table nowhere.\r\n"
    assert (client.channel.get_exit_status(), online(server)) == (1, [])


@needs_openssh
async def test_openssh_without_a_key_gets_an_answer_and_its_status(server):
    status, output = await openssh(server, "solo")
    assert status == 1
    assert "\n  ssh -t ann@moth.example.org solo\n" in output


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(WORDS) | st.text(), max_size=3))
def test_arbitrary_words_are_an_entry_or_a_printable_complaint(words):
    try:
        entry = Entry.parse(words)
    except UsageError as error:
        assert str(error).isprintable()
    else:
        assert entry.verb in ("lobby", "link", *VERBS)


async def test_arbitrary_commands_get_a_printable_answer(serve):
    rng = Random(0)
    odd = ["\x1b[2J", "\x00", "\x9b", "\u202e", "🦋", "[/]", "%s{0}", "'", "../..", "٣", "ß" * 40]
    server = await serve(per_address=0)
    list_keys(server, "admins", key := new_key())
    starts = ["", "top", "solo", "watch", "rejoin", "admin", "admin kick", "admin ban", "admin say"]
    async with await connect(server.port, key=key) as connection:
        for _ in range(150):
            command = f"{rng.choice(starts)} {''.join(rng.choices([*odd, ' '], k=3))}!"
            result = await connection.run(command, term_type="xterm")
            assert result.exit_status in (0, 1, 2), command
            assert result.stdout.replace("\r\n", "").isprintable(), command


async def test_plain_needs_no_terminal_and_ends_with_its_input(server):
    result = await server.run("plain", input="help")
    assert (result.exit_status, online(server)) == (0, [])
    assert "You are ann" in result.stdout
    assert "\x1b" not in result.stdout
