"""A table with a stacked deal and a virtual clock."""

from random import Random

from msgspec.structs import replace

from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game.cards import DECK, Card, Kind
from moth_tui.game.commands import Rejection
from moth_tui.game.game import Game
from moth_tui.game.options import Options
from moth_tui.game.ruling import IDEAL

OPTIONS = Options()
WINDOW_MS = OPTIONS.rustle_ms + OPTIONS.linger_ms


def card(name):
    """From a name such as "4" or "2moth"."""
    return Card(int(name[0]), Kind(name[1:] or "number"))


def cards(names):
    return tuple(sorted(map(card, names.split())))


def only(events, kind):
    return [event for event in events if isinstance(event, kind)]


class Table:
    """Its moves must be accepted; `refusal` is for those that must not be."""

    def __init__(self, game):
        self.game = game
        self.now = 0
        self.conditions = IDEAL

    @classmethod
    def shuffled(cls, players, seed=0, options=OPTIONS, **start):
        table = cls(Game.start(players, options, Random(seed), **start))
        table.wait(0)
        return table

    @classmethod
    def stacked(
        cls, *hands, top="3", draws="", spare=True, turn=0, charged=(), options=OPTIONS, seed=0
    ):
        """A one-round game with seat 0 as Guard. `draws` come first, then any `spare` cards."""
        dealt = tuple(cards(hand) for hand in hands)
        first = [card(name) for name in reversed(draws.split())]
        rest = list(DECK)
        for used in (*sum(dealt, ()), card(top), *first):
            rest.remove(used)
        events = [
            ev.GameStarted(0, len(hands), 1, 0, options),
            ev.Dealt(0, 1, 0, dealt, card(top), (*(rest if spare else ()), *first)),
            ev.TurnBegan(0, turn, options.turn_ms),
        ]
        game = Game(events, Random(seed))
        seats = [replace(seat, charged=i in charged) for i, seat in enumerate(game.state.seats)]
        game.state = replace(game.state, seats=tuple(seats))
        return cls(game)

    @property
    def state(self):
        return self.game.state

    @property
    def phase(self):
        return self.state.phase

    @property
    def step(self):
        return self.state.step

    def hand(self, seat):
        return self.state.seats[seat].hand

    def view(self, seat):
        return self.game.view(seat)

    def last(self, kind):
        return only(self.game.events, kind)[-1]

    def send(self, seat, command):
        return self.game.apply(seat, command, self.now, self.conditions)

    def do(self, seat, command):
        events = self.send(seat, command)
        assert not isinstance(events, Rejection), events
        return events

    def refusal(self, seat, command):
        before = self.state, len(self.game.events)
        rejection = self.send(seat, command)
        assert isinstance(rejection, Rejection), rejection
        assert (self.state, len(self.game.events)) == before
        return rejection

    def wait(self, ms):
        """Let time pass, meeting each deadline on the dot."""
        until, events = self.now + ms, []
        while (due := self.state.deadline) is not None and due <= until:
            self.now = max(self.now, due)
            events += self.do(None, cmd.Tick())
        self.now = until
        return events

    def wait_for(self, phase):
        while not isinstance(self.phase, phase):
            self.wait(self.state.deadline - self.now)

    def play(self, seat, name):
        return self.do(seat, cmd.Play(self.step, card(name)))

    def draw(self, seat):
        return self.do(seat, cmd.Draw(self.step))

    def give(self, seat, name, to):
        return self.do(seat, cmd.Give(self.step, card(name), to))

    def decline(self, seat):
        return self.do(seat, cmd.Decline(self.step))

    def react(self, seat, reaction_ms, early_presses=0):
        return self.do(seat, cmd.React(self.step, reaction_ms, early_presses))

    def sneak(self, seat, name):
        return self.do(seat, cmd.Sneak(card(name)))

    def fake(self, seat):
        return self.do(seat, cmd.Fake())

    def aim(self, target):
        return self.do(self.state.guard, cmd.Aim(target))

    def accuse(self, target):
        return self.do(self.state.guard, cmd.Accuse(target))[0].verdict
