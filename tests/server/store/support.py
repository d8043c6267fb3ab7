"""Games, tables and disks for the store's tests and its benchmark."""

import sqlite3
import time
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from random import Random

from moth_tui.bots.levels import Level
from moth_tui.contract.results import Placing, Result
from moth_tui.contract.values import TableSettings
from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game import legal
from moth_tui.game.game import Game
from moth_tui.game.options import Options
from moth_tui.game.phases import Ending, Tally
from server.store import Owner, PartyRecord, SeatRecord, Store, TableRecord

DAY = 86_400
MONDAY = 1_767_571_200  # 2026-01-05 00:00 UTC
BOT = SeatRecord("Midge", level=Level.NORMAL)
GUEST = SeatRecord("Visitor", Owner(guest="digest-of-a-code"))
JOURNALS = Path(__file__).parents[2] / "journals"


class Clock:
    def __init__(self, time=MONDAY + DAY):
        self.time = time

    def __call__(self):
        return self.time


def table(*sitters, public=False, code="moth", party_id=None):
    """Registered players and seats, in order, with bots to make three."""
    seats = [seat(sitter) for sitter in sitters] + [BOT] * (3 - len(sitters))
    return TableRecord(code, TableSettings(public=public), tuple(seats), party_id)


def seat(sitter):
    return sitter if isinstance(sitter, SeatRecord) else SeatRecord(sitter.name, Owner(sitter.id))


def guest(name):
    return SeatRecord(name, Owner(guest=f"digest of {name}"))


def program(owner):
    return SeatRecord(f"{owner.name}.bot", Owner(owner.id, program=True))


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


def scripted(totals, *deeds, rounds=1):
    """The fewest events that give these totals, with the deeds in the first round."""
    winners = tuple(seat for seat, total in enumerate(totals) if total == min(totals))
    tallies = tuple(Tally(total, 0, 0, total) for total in totals)
    return [
        ev.GameStarted(0, len(totals), rounds, 0, Options()),
        *deeds,
        *[ev.RoundEnded(1, Ending.LAST_CARD, winners[0], tallies, 2)] * rounds,
        ev.GameEnded(2, tuple(totals), winners),
    ]


def record(store, at_table, events):
    game_id = store.journal.begin(at_table, events[:1])
    store.journal.append(game_id, events[1:])
    return game_id


def record_party(store, *order, code="lunch", awards=(), cheat=None):
    """A party that ends in this order."""
    seats = [seat(sitter) for sitter in order]
    standings = tuple(Placing(n, one.name, len(seats) - n) for n, one in enumerate(seats, 1))
    result = Result(code, int(store.now()), standings, awards, cheat, party=True)
    party_id = store.parties.begin(PartyRecord(code, TableSettings()))
    store.parties.finish(party_id, result, [one.owner for one in seats])
    return party_id


def dump(store):
    return "\n".join(store.database.connection.iterdump())


def from_fixture(directory, version, now, changes=""):
    """What that release stored, and any changes to it, opened by this one."""
    script = (JOURNALS / f"version_{version}.sql").read_text(encoding="utf-8")
    directory.mkdir(exist_ok=True)
    with closing(sqlite3.connect(directory / "moth.db")) as connection:
        connection.executescript(script + changes)
    return closing(Store.open(directory, Clock(now)))


@contextmanager
def time_zone(monkeypatch, zone):
    try:
        with monkeypatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            yield
    finally:
        time.tzset()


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
