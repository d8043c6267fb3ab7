"""A hub on a fake clock, and the steps that many tests share."""

import re
from contextlib import contextmanager

import pytest
from msgspec.structs import replace

from moth_tui.contract.notices import Notice, Refused
from moth_tui.contract.values import Invitation, Said
from moth_tui.game import legal
from moth_tui.game.commands import Rejection
from moth_tui.game.phases import Race, RaceKind, Scoring, Turn
from moth_tui.words.notices import notice_text, refusal_text
from server.hub.hub import Hub
from server.hub.people.person import Identity
from server.hub.services import Services
from server.hub.session import Session
from server.limits import Limits
from server.store import Store
from tests.support.clock import FakeClock


class Club:
    def __init__(self, seed=1, speed=1.0, **limits):
        self.store = Store.in_memory(lambda: 1_800_000_000)
        self._rules = Limits(**limits), speed, seed
        self.start()

    def start(self):
        """Called again, it is a restart after kill -9: only the store is kept."""
        self.clock = FakeClock()
        self.hub = Hub(Services(self.clock, self.store, *self._rules))
        self.hub.services.invitation = Invitation("moth", 22)
        self.rooms = self.hub.rooms.open

    def player(self, name, key=None, address="here"):
        return Session(self.hub, Identity(name, key or f"key of {name}", address))

    def guest(self, name, address="here"):
        return Session(self.hub, Identity(name, None, address))

    def gather(self, *names, code="lunch"):
        """A name that ends in `?` is a guest's."""
        people = [self.guest(n[:-1]) if n.endswith("?") else self.player(n) for n in names]
        for person in people:
            person.join(code)
        return people

    def deal(self, *names, code="lunch", public=False, single_round=True):
        people = self.gather(*names, code=code)
        people[0].room.configure(
            replace(people[0].room.info.settings, public=public, single_round=single_round)
        )
        people[0].room.start()
        return people

    def party(self, count, minutes=20, guests=()):
        """Players p0, p1 and so on, with their first heat dealt."""
        people = self.gather(*(f"p{n}{'?' * (n in guests)}" for n in range(count)))
        host = people[0].room
        host.configure(replace(host.info.settings, party_minutes=minutes))
        host.start()
        self.clock.advance(0.5)
        return people

    def wait_until(self, condition, *playing):
        """Those `playing` answer whatever they are asked, but never slap."""
        for _ in range(40_000):
            if condition():
                return
            if not any(map(answer, playing)):
                self.clock.advance(0.1)
        raise AssertionError("it never came true")

    def play_until(self, phase, *playing):
        self.wait_until(lambda: isinstance(playing[0].table.view.phase, phase), *playing)

    def finish(self, *playing):
        self.wait_until(lambda: playing[0].room.is_reading, *playing)

    def reach_scores(self, *playing):
        self.play_until(Scoring, *playing)

    def reach_slap(self, *playing):
        """Returns the two who race, at a table of three people."""
        self.wait_until(lambda: is_slap(playing[0].table.view), *playing)
        player = playing[0].table.view.phase.player
        return [person for person in playing if person.table.seat != player]

    def games_of(self, name):
        return self.store.results.profile(self.store.players.by_name(name).id).all_time.games


def answer(person):
    if person.table is None:
        return False
    move = legal.default_move(person.table.view)
    if move is None or person.table.info.paused:
        return False
    person.touch()
    rejection = person.table.move(move)
    # A turn can run out in the very millisecond of its answer, and a game can end under one.
    assert rejection in (None, Rejection.STALE) or person.table is None
    return True


def is_slap(view):
    return isinstance(view.phase, Race) and view.phase.kind is RaceKind.SLAP


def has_turn(person):
    phase = person.table.view.phase
    return isinstance(phase, Turn) and phase.seat == person.table.seat


def names_at(person):
    return [chair.name for chair in (person.table or person.room).info.seats]


def table_at(club, code="lunch"):
    (table,) = club.rooms[code].activity.tables
    return table


def rejoin_code(guest):
    return guest.room.rejoin_code


def heard(person, kind):
    return [news for news in person.take_news() if isinstance(news, kind)]


@contextmanager
def refused(words):
    with pytest.raises(Refused) as caught:
        yield
    assert re.search(words, refusal_text(caught.value))


def notices(person):
    return [notice_text(notice) for notice in heard(person, Notice)]


def chat(person):
    return [said.text for said in heard(person, Said)]


def count_wakes(person):
    wakes = []
    person.listen(lambda: wakes.append(None))
    return wakes


def farewells(person):
    lines = []
    person.hang_up = lambda why: lines.append(notice_text(why))
    return lines
