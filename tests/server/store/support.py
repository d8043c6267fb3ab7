"""Games, tables and disks for the store's tests and its benchmark."""

from contextlib import contextmanager
from functools import cache
from random import Random

from moth_tui.bots.levels import Level
from moth_tui.contract.values import TableSettings
from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game import legal
from moth_tui.game.game import Game
from moth_tui.game.options import Options
from moth_tui.game.phases import Ending, Tally
from server.store import SeatRecord, TableRecord

DAY = 86_400
MONDAY = 1_767_571_200  # 2026-01-05 00:00 UTC
BOT = SeatRecord("Midge", level=Level.NORMAL)
GUEST = SeatRecord("Visitor", rejoin_digest="digest-of-a-code")


class Clock:
    def __init__(self, time=MONDAY + DAY):
        self.time = time

    def __call__(self):
        return self.time


def table(*sitters, public=False, code="MOTH", party_id=None):
    """Registered players and seats, in order, with bots to make three."""
    seats = [s if isinstance(s, SeatRecord) else SeatRecord(s.name, s.id) for s in sitters]
    seats += [BOT] * (3 - len(seats))
    return TableRecord(code, TableSettings(public=public), 0, tuple(seats), party_id)


def program(owner):
    return SeatRecord(owner.name, owner.id, program=True)


@cache
def played(seed=0, players=3, rounds=None):
    """A whole game by the real rules, with cheating, as one batch of events for each command."""
    rng = Random(seed)
    game = Game.start(players, Options(), rng, rounds=rounds)
    batches, now = [list(game.events)], 0
    while (deadline := game.state.deadline) is not None:
        now += rng.randint(50, 500)
        if deadline <= now:
            now, seat, command = deadline, None, cmd.Tick()
        else:
            seat = rng.randrange(players)
            command = _whim(game.view(seat), rng)
        if command is not None and isinstance(events := game.apply(seat, command, now), list):
            batches.append(events)
    return batches


def _whim(view, rng):
    if legal.must_react(view):
        return cmd.React(view.step, rng.randint(180, 900))
    if rng.random() < 0.1 and view.hand:
        target = rng.choice(view.opponents)
        if view.is_guard:
            return cmd.Aim(target) if rng.random() < 0.7 else cmd.Accuse(target)
        return cmd.Sneak(rng.choice(view.hand)) if rng.random() < 0.7 else cmd.Fake()
    return legal.default_move(view)


def flat(batches):
    return [event for batch in batches for event in batch]


def scripted(totals, *deeds):
    """The fewest events that give these totals, with the deeds in their one round."""
    winners = tuple(seat for seat, total in enumerate(totals) if total == min(totals))
    tallies = tuple(Tally(total, 0, 0, total) for total in totals)
    return [
        ev.GameStarted(0, len(totals), 1, 0, Options()),
        *deeds,
        ev.RoundEnded(1, Ending.LAST_CARD, winners[0], tallies, 2),
        ev.GameEnded(2, tuple(totals), winners),
    ]


def record(store, at_table, events):
    game_id = store.journal.begin(at_table, events[:1])
    store.journal.append(game_id, events[1:])
    return game_id


@contextmanager
def full_disk(store):
    """The file cannot grow, though its pages may have a little room left."""
    connection = store.database.connection
    connection.execute("PRAGMA max_page_count = 1")
    yield
    connection.execute("PRAGMA max_page_count = 1000000")


@contextmanager
def dead_disk(store):
    """Every write fails."""
    store.database.connection.execute("PRAGMA query_only = ON")
    yield
    store.database.connection.execute("PRAGMA query_only = OFF")
