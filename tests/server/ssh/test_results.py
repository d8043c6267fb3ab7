"""`results` and `league` as commands, in line mode, and what stays on the terminal."""

import json
from datetime import datetime

import pytest

from server.limits import Rate
from tests.plain.listener import visit
from tests.server.ssh.support import arrive
from tests.server.store.support import guest, program, record, scripted, table
from tests.support.client import new_key

ANN = new_key()


def play_lunch(server):
    store = server.hub.services.store
    ann = store.players.register(ANN.get_fingerprint(), "ann")
    record(store, table(ann, guest("@here"), code="lunch"), scripted((1, 5, 9)))
    return ann


async def test_results_as_text_and_as_json(server):
    play_lunch(server)
    lines = (await server.run("RESULTS Lunch")).stdout.splitlines()
    assert lines[1:3] == ["1st ann with 1 point", "2nd here (guest) with 5 points"]
    result = json.loads((await server.run("results lunch --json")).stdout)
    stored = server.hub.services.store.results.latest("lunch")
    assert datetime.fromisoformat(result.pop("finished_at")).timestamp() == stored.finished_at
    assert result == {
        "code": "lunch",
        "party": False,
        "standings": [
            {"place": 1, "name": "ann", "points": 1, "played_by": "person", "guest": False},
            {"place": 2, "name": "@here", "points": 5, "played_by": "person", "guest": True},
            {"place": 3, "name": "Midge", "points": 9, "played_by": "bot", "guest": False},
        ],
    }


async def test_the_league_has_the_rivals_of_the_key_or_else_of_the_login(server):
    play_lunch(server)
    assert "won 1, lost 0 against here" in (await server.run("league lunch", "x", ANN)).stdout
    assert "Your record" not in (await server.run("league lunch", "ann")).stdout
    league = json.loads((await server.run("league --json lunch", "@here")).stdout)
    assert league.pop("seasons") == [season := league.pop("season")]
    assert datetime.strptime(season, "%Y-%m")
    assert league == {
        "code": "lunch",
        "standings": [
            {"place": 1, "name": "ann", "points": 20, "played": 1, "guest": False},
            {"place": 2, "name": "@here", "points": 0, "played": 1, "guest": True},
        ],
        "champions": [],
        "rivals": [{"name": "ann", "won": 0, "lost": 1, "drawn": 0, "guest": False}],
    }


@pytest.mark.parametrize("verb", ["results", "league"])
async def test_a_wrong_code_is_a_guess_like_any_other(serve, verb):
    server = await serve(wrong_codes_per_address=Rate(2, 0))
    play_lunch(server)

    async def answer(arguments):
        result = await server.run(f"{verb} {arguments}")
        return result.exit_status, result.stderr.partition("\n")[0]

    for arguments in "", "--json", "lunch --xml", "lunch b":
        assert (await answer(arguments))[0] == 2
    assert await answer("a!b") == (1, "A table code is 1 to 16 letters, digits or dashes.")
    assert [await answer("lunch") for _ in range(3)] == [(0, "")] * 3
    for code in "tea", "supper":
        refusal = f"Nobody has used the code {code}. Join it to open its room."
        assert await answer(code) == (1, refusal)
    assert await answer("lunch") == (1, "Too many wrong codes. Wait a few seconds.")


async def test_line_mode_reads_them_by_code_or_at_the_table(server):
    bo = await visit(server, "bo")
    await bo.asks("league", "give its code")
    await bo.asks("results lunch", "Nobody has used the code lunch")
    await bo.asks("join lunch", "Table lunch")
    await bo.asks("results", "No game has finished here yet")
    play_lunch(server)
    for command in "results", "results lunch":
        await bo.asks(command, "^1st ann with 1 point$")
    for command in "league", "league lunch":
        await bo.asks(command, "^1st ann with 20 points from 1 game$")
    await bo.asks("league 2020-01", "^No two people have played here in this month")
    await bo.asks("history", "^Round on .*: 1st ann with 1, ")


async def test_results_stay_on_the_terminal_of_those_who_were_there(server):
    async def farewell(client):
        client.send("\x03")
        await client.ended()
        return bytes(client.raw).rpartition(b"\x1b[?1049l")[2].decode()

    there, elsewhere = await arrive(server, "bo", "join lunch"), await arrive(server, "cy")
    play_lunch(server)
    result = server.hub.services.store.results.latest("lunch")
    server.hub.rooms.open["lunch"].activity_ended(result, [])
    server.hub.roster.named("bo").room.leave()
    assert "\r\n1st ann with 1 point\r\n" in await farewell(there)
    assert "1st" not in await farewell(elsewhere)
    assert "1st" not in await farewell(await arrive(server, "dee", "join lunch"))


async def test_top_lists_programs_apart(server):
    ann = play_lunch(server)
    assert "Programs" not in (await server.run("top")).stdout
    record(server.hub.services.store, table(program(ann)), scripted((1, 5, 9)))
    assert "ann" in (await server.run("top")).stdout.partition("Programs")[2]
