"""Seats bots at a stacked table and drives them the way a server does."""

from random import Random

from msgspec.structs import replace

from moth_tui.bots.bot import Bot
from moth_tui.bots.levels import Level
from moth_tui.bots.profiles import PROFILES
from moth_tui.game import commands as cmd
from moth_tui.game.visibility import see_event

FLAWLESS = replace(
    PROFILES[Level.HARD],
    lapse=0.0,
    nerve=1.0,
    impatience=0.0,
    watchfulness=1.0,
    sharpness=1.0,
    hunch=0.0,
    grudge=0,
    restlessness=0.0,
)
HANDS = ("2 2 4 5", "1 2 4 5moth", "1 2 4 5")


class Seating:
    def __init__(self, table, bots):
        self.table = table
        self.bots = bots
        self.moves = []
        for seat, bot in bots.items():
            bot.observe(table.view(seat), (), table.now)

    @classmethod
    def one(cls, table, seat, profile=FLAWLESS, seed=0):
        return cls(table, {seat: Bot(profile, Random(seed))})

    def do(self, seat, command):
        events = self.table.do(seat, command)
        for viewer, bot in self.bots.items():
            seen = [see_event(event, viewer, self.table.state.guard) for event in events]
            if seen := [event for event in seen if event is not None]:
                bot.observe(self.table.view(viewer), seen, self.table.now)

    def run(self, ms):
        """Let time pass. Every move must be legal, and no bot may ask to wake in the past."""
        table, until = self.table, self.table.now + ms
        while (due := table.state.deadline) is not None:
            wakes = [(bot.wake_at, seat) for seat, bot in self.bots.items() if bot.wake_at]
            at, seat = min([(due, -1), *wakes])
            if at > until:
                table.now = until
                break
            table.now = at
            if seat < 0:
                self.do(None, cmd.Tick())
                continue
            bot = self.bots[seat]
            move = bot.act(table.view(seat), at)
            assert bot.wake_at is None or bot.wake_at > at
            if move is not None:
                self.moves.append(move)
                self.do(seat, move)
        return self

    def made(self, *kinds):
        return [move for move in self.moves if isinstance(move, kinds)]
