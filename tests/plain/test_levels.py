"""Choosing the bots' level, and moving up after a win."""

import pytest
from msgspec.structs import replace

from moth_tui.bots.levels import Level
from tests.plain.listener import visit
from tests.support.deals import UNHURRIED, deal


async def finish_a_game(server, ann, level, wins):
    await ann.asks(f"solo {level}", rf"\({level} bot\)")
    (table,) = server.hub.rooms.open.values()
    deal(table, "4" if wins else "4 5M", "5", "5", options=replace(UNHURRIED, speed=1_000))
    await ann.hears("Enter plays a 4")
    await ann.asks("", "Enter goes on")
    return (await ann.asks("", r"Final scores(?s:.*)Type rematch to play"))[0]


async def test_a_winner_is_offered_the_next_level_and_it_is_remembered(server):
    ann = await visit(server, "ann")
    assert "Ready for normal bots? Type rematch normal." in await finish_a_game(
        server, ann, "easy", wins=True
    )
    await ann.asks("rematch harder", "Choose easy, normal or hard")
    await ann.asks("rematch normal", r"\(normal bot\).*\(normal bot\)(?s:.*)You are the Guard")
    assert server.hub.roster.named("ann").settings.bot_level is Level.NORMAL


@pytest.mark.parametrize(("level", "wins"), [("easy", False), ("hard", True)])
async def test_no_level_is_offered_after_a_loss_or_above_hard(server, level, wins):
    ann = await visit(server, "ann")
    assert "Ready for" not in await finish_a_game(server, ann, level, wins)
