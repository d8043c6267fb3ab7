import asyncio
import json

from tests.plain.listener import ASKS_FOR_ENTER, visit
from tests.support.servers import inside_server


async def presses_enter_to_the_results(player):
    while (await player.hears(f"{ASKS_FOR_ENTER}|Party results"))[0] != "Party results":
        player.send("\n")


async def test_enter_alone_plays_a_whole_party(tmp_path):
    async with inside_server(tmp_path, speed=60) as server:
        ann, *others = [await visit(server, f"p{n}", "join lunch") for n in range(6)]
        await ann.hears("Enter starts the party")
        await ann.asks("party soon", "as a number")
        await ann.asks("party 5", "A party lasts 5 minutes")
        ann.send("\n")
        await asyncio.gather(*map(presses_enter_to_the_results, (ann, *others)))
        assert "Heat 1, table" in ann.text
        assert sum("\nThe final.\n" in player.text for player in (ann, *others)) == 3
        standings = json.loads((await server.run("results lunch --json")).stdout)["standings"]
        assert sorted(row["name"] for row in standings) == [f"p{n}" for n in range(6)]
        await ann.asks("results", "Cheating Moth party at lunch")
        await ann.asks("league", "Your record, in all seasons")
        await ann.asks("rematch", "Table lunch. You are the host")


async def test_a_latecomer_hears_the_standings_watches_and_chats(server):
    players = [await visit(server, f"p{n}", "join lunch") for n in range(6)]
    players[0].send("start\n")
    for player in players:
        await player.hears("Heat 1, table")
    late = await visit(server, "late", "join lunch")
    await late.hears("You are in the next")
    await late.asks(
        "standings", r"1\. late \(guest\): 0 points\.\nTable 1: .*\nTable 2: .*\nAbout 20 minutes"
    )
    await late.asks("watch 3", "No such table is playing")
    await late.asks("watch 2", "Heat 1, table 2")
    await late.asks("hand", "Hands stay private")
    await late.asks("leave\nsay hello", "late says: hello")
    await late.asks("leave", "type: leave now")
    await late.asks("leave now", "Lobby")
