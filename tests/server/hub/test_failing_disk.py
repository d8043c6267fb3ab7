"""A disk that fails at each of a party's writes in turn, and then recovers."""

import logging
from contextlib import contextmanager
from functools import cache

import pytest

from moth_tui.contract.values import TableSettings
from server.store import StoreError, writes
from tests.server.hub.club import Club, notices
from tests.server.store.support import dead_disk

_PARTS = 4


class Disk:
    """It fails from one write on, until it has been tried a few times."""

    def __init__(self, club, fails_at):
        self.kinds = []
        """What each transaction wrote to, in order."""
        self._fails_at, self._failures = fails_at, 0
        database = club.store.database
        self._transaction, self._run = database.transaction, database.run
        database.transaction, database.run = self.transaction, self.run

    @property
    def has_recovered(self):
        return self._failures >= 2

    @contextmanager
    def transaction(self):
        if len(self.kinds) == self._fails_at and not self.has_recovered:
            self._failures += 1
            raise StoreError("The disk is full.")
        self.kinds.append([])
        with self._transaction():
            yield

    def run(self, sql, *values):
        self.kinds[-1].append(sql)
        return self._run(sql, *values)


def play_party(fails_at=None, restarts=False):
    club = Club(speed=20)
    people = club.gather(*(f"p{n}" for n in range(6)))
    people[0].room.configure(TableSettings(party_minutes=5))
    for person in people:
        person.note_game_finished()
    disk = Disk(club, fails_at)
    people[0].room.start()
    if restarts:
        club.wait_until(lambda: disk.has_recovered and not club.store.writes.is_failing, *people)
        points = points_seen_by(people[0])
        club.start()
        people = [club.player(person.name) for person in people]
        assert points_seen_by(people[0]) == points
    club.finish(*people)
    club.clock.advance(11)
    return club, people, disk


def points_seen_by(person):
    standings = (person.room.party or person.room.result).standings
    return {standing.name: standing.points for standing in standings}


@cache
def writes_of_a_party():
    """The number of each, but of those that only add a move to a journal, one in fifty."""
    kinds = play_party()[2].kinds
    is_a_move = [all("INTO journal" in sql for sql in statements) for statements in kinds]
    return [number for number, move in enumerate(is_a_move) if not move or number % 50 == 0]


@pytest.mark.parametrize("restarts", [False, True], ids=["serving on", "restarting later"])
@pytest.mark.parametrize("part", range(_PARTS))
def test_a_party_counts_once_and_whole_whichever_write_fails(caplog, part, restarts):
    numbers = writes_of_a_party()[part::_PARTS]
    assert numbers
    for number in numbers:
        club, people, disk = play_party(number, restarts)
        store, shown = club.store, people[0].room.result
        assert disk.has_recovered
        assert [each.result for each in store.results.history("lunch", 5)] == [shown]
        assert [row.played for row in store.results.league("lunch").standings] == [1] * 6
        (heats,) = store.database.row("SELECT count(*) FROM games WHERE finish")
        assert {2 * club.games_of(person.name) for person in people} == {heats}
        assert (store.journal.running(), store.parties.running()) == ([], {})
    caplog.clear()


def test_a_game_whose_deal_could_not_be_written_is_recorded_all_the_same(club, caplog):
    (ann,) = club.gather("ann")
    with dead_disk(club.store):
        ann.room.start()
    club.finish(ann)
    assert (club.games_of("ann"), club.store.results.latest("lunch")) == (1, ann.room.result)
    caplog.clear()


def test_a_game_that_is_given_up_is_told_to_its_table_and_the_log(club, caplog, monkeypatch):
    monkeypatch.setattr(writes, "MAX_WAITING", 0)
    (ann,) = club.gather("ann")
    with dead_disk(club.store):
        ann.room.start()
    assert "will not be counted" in " ".join(notices(ann))
    assert any(record.levelno == logging.ERROR for record in caplog.records)
    caplog.clear()


def test_a_rooms_settings_are_not_lost_while_they_wait_for_the_disk(club, caplog):
    with dead_disk(club.store):
        (ann,) = club.gather("ann?")
        ann.room.add_bot()
        ann.room.configure(TableSettings(relaxed=True))
        ann.room.leave()
        ann.join("lunch")
        assert ann.room.info.settings.relaxed
    caplog.clear()
