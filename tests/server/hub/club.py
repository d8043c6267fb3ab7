"""A hub on a fake clock, and the steps that many tests share."""

from moth_tui.contract import Notice, Said
from moth_tui.game import legal
from moth_tui.game.phases import Finished, Race, RaceKind, Scoring, Turn
from server.hub.house import House
from server.hub.hub import Hub
from server.limits import Limits
from server.store import Store
from tests.support.clock import FakeClock


class Club:
    def __init__(self, seed=1, speed=1.0, **limits):
        self.store = Store.in_memory()
        self._rules = Limits(**limits), speed, seed
        self.start()

    def start(self):
        """Called again, it is a restart after kill -9: only the store is kept."""
        self.clock = FakeClock()
        self.hub = Hub(House(self.clock, self.store, *self._rules))
        self.hub.house.ssh_command = "ssh -t moth"
        self.tables = self.hub.directory.tables

    def player(self, name, key=None, address="here"):
        return self.hub.connect(name, key or f"key of {name}", address)

    def guest(self, name, address="here"):
        return self.hub.connect(name, None, address)

    def gather(self, *names, code="lunch"):
        """A name that ends in `?` is a guest's."""
        people = [self.guest(n[:-1]) if n.endswith("?") else self.player(n) for n in names]
        for person in people:
            person.join(code)
        return people

    def deal(self, *names, code="lunch", public=False, single_round=True):
        people = self.gather(*names, code=code)
        people[0].place.configure(public=public, single_round=single_round, relaxed=False)
        people[0].place.start()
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
        self.wait_until(lambda: isinstance(playing[0].place.view.phase, phase), *playing)

    def finish(self, *playing):
        self.play_until(Finished, *playing)

    def reach_scores(self, *playing):
        self.play_until(Scoring, *playing)

    def reach_slap(self, *playing):
        """Returns the two who race, at a table of three people."""
        self.wait_until(lambda: is_slap(playing[0].place.view), *playing)
        player = playing[0].place.view.phase.player
        return [person for person in playing if person.place.seat != player]

    def games_of(self, name):
        return self.store.results.profile(self.store.players.by_name(name).id).all_time.games


def answer(person):
    move = legal.default_move(person.place.view)
    if move is None or person.place.room.paused:
        return False
    person.touch()
    assert person.place.move(move) is None
    return True


def is_slap(view):
    return isinstance(view.phase, Race) and view.phase.kind is RaceKind.SLAP


def has_turn(person):
    phase = person.place.view.phase
    return isinstance(phase, Turn) and phase.seat == person.place.seat


def names_at(person):
    return [chair.name for chair in person.place.room.chairs]


def rejoin_code(guest):
    return guest.place.rejoin.split()[-1]


def heard(person, kind):
    return [news for news in person.take_news() if isinstance(news, kind)]


def notices(person):
    return [notice.text for notice in heard(person, Notice)]


def chat(person):
    return [said.text for said in heard(person, Said)]


def count_wakes(person):
    wakes = []
    person.listen(lambda: wakes.append(None))
    return wakes


def farewells(person):
    lines = []
    person.hang_up = lines.append
    return lines
