"""A program's seat at a stacked table, spoken to in JSON."""

import json
from random import Random

from moth_tui.game.visibility import see_event
from moth_tui.protocol import lines
from moth_tui.protocol.player import ProgramPlayer

NAMES = ["ann", "bo", "cleo", "dev", "eve"]


def named(view, name):
    return [move for move in view["legal"] if move["move"] == name]


def kinds(view):
    return list(dict.fromkeys(move["move"] for move in view["legal"]))


class ProgramSeat:
    def __init__(self, table, seat, seed=0, **options):
        self.table, self.seat = table, seat
        self.player = ProgramPlayer(table.view(seat), Random(seed), **options)
        self._read = len(table.game.events)
        self.player.observe(table.view(seat), [], table.now)

    def catch_up(self):
        table = self.table
        new, self._read = table.game.events[self._read :], len(table.game.events)
        if seen := [s for event in new if (s := see_event(event, self.seat, table.state.guard))]:
            self.player.observe(table.view(self.seat), seen, seen[-1].at)

    def view(self):
        """The view that is sent now, or None."""
        self.catch_up()
        message = self.player.ask(NAMES[: len(self.table.state.seats)], self.table.now)
        return message and json.loads(lines.encode(message))

    def send(self, move, lag_ms=0):
        self.catch_up()
        line = move if isinstance(move, bytes) else json.dumps(move).encode()
        self.player.hear(line, self.table.now, lag_ms)

    def choose(self, name, lag_ms=0):
        """Returns how long from now the move will take."""
        self.send(named(self.view(), name)[0], lag_ms)
        return self.player.act_at - self.table.now

    def finish(self):
        """Waits for the hands, and makes their move."""
        self.table.wait(self.player.act_at - self.table.now)
        move = self.player.act(self.table.now)
        self.table.do(self.seat, move)
        return move
