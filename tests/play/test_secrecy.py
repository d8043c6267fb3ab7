"""The Guard's terminal gets the same bytes for a sneak as for a fake."""

import pytest
from msgspec.structs import replace

from moth_tui.game import game, visibility
from moth_tui.game.options import Options
from server.hub.timing.reflex import RoundTrip
from tests.support.client import DOWN, UP, new_key
from tests.support.clock import FakeClock
from tests.support.deals import deal
from tests.support.servers import inside_server


@pytest.fixture(autouse=True)
def no_ping(monkeypatch):
    """A probe that is under way when the fake clock jumps would show as a slow link."""
    monkeypatch.setattr(RoundTrip, "add", lambda self, seconds: None)


async def guards_bytes(directory, key, cheaters_hand, turn):
    clock = FakeClock()
    async with inside_server(directory, clock=clock) as server:
        clients = []
        for name in ("ann", "bo", "cleo"):
            clients.append(await server.visit(name, "join lunch", key=new_key()))
            await clients[-1].sees("Seats")
        guard, _, cheater = clients
        table = server.hub.rooms.open["lunch"]

        async def settle(seconds, mark):
            """A line of chat follows whatever else the Guard is sent."""
            clock.advance(seconds)
            table.players[1].person.room.say(mark)
            await guard.sees(f"bo: {mark}")

        clock.advance(1)
        deal(table, "1 2 4", "1 2 5", cheaters_hand, guard=0, turn=turn, options=Options())
        await settle(0, "dealt")
        await cheater.sees("sneak ready")
        await settle(0.5, "looked")  # A press that comes sooner on a new page is dropped.
        start = len(guard.raw)
        cheater.send(key)
        await guard.sees("~ rustle ~")
        for mark, seconds in enumerate((0.4, 0.5, 0.7, 0.59)):
            await settle(seconds, f"mark {mark}")
        return bytes(guard.raw[start:])


@pytest.mark.parametrize("turn", [0, 1], ids=["the Guard's turn", "another's turn"])
async def test_until_the_window_closes(tmp_path, turn):
    sneak = await guards_bytes(tmp_path, DOWN, "1 3 5M", turn)
    fake = await guards_bytes(tmp_path, UP, "2a 4 4", turn)
    assert sneak == fake


async def test_a_planted_leak_is_noticed(tmp_path, monkeypatch):
    def leaky(state, viewer):
        view = visibility.see_state(state, viewer)
        seats = [
            replace(seen, cards=seen.cards - bool(true.rustle and true.rustle.card))
            for seen, true in zip(view.seats, state.seats, strict=True)
        ]
        return replace(view, seats=tuple(seats))

    monkeypatch.setattr(game, "see_state", leaky)
    sneak = await guards_bytes(tmp_path, DOWN, "1 3 5M", 0)
    assert sneak != await guards_bytes(tmp_path, UP, "1 3 5M", 0)
