"""Who would be dealt in now: the players who are ready, and the bots that the host has added."""

from collections.abc import Sequence

from moth_tui.bots.levels import Level
from moth_tui.contract.notices import Reason, Refused
from moth_tui.contract.party import FEWEST_IN_A_PARTY
from moth_tui.game.cards import MAX_PLAYERS
from server.hub.people.member import Member
from server.hub.tables.seats import Sitter, first_guard, new_bot
from server.store import BotRecord


def ready_people(players: Sequence[Member]) -> list[Member]:
    return [member for member in players if member.is_ready and not member.owner.program]


def is_a_crowd(players: Sequence[Member]) -> bool:
    """Whether there are too many for one table."""
    return len(ready_people(players)) >= FEWEST_IN_A_PARTY


class LineUp:
    """People come before programs, and programs before bots."""

    def __init__(self, bots: Sequence[BotRecord] = ()) -> None:
        self.bots = list(bots)
        self.oldest: Sitter | None = None
        """Whom the host has named."""

    def seats(self, players: Sequence[Member]) -> list[Sitter]:
        ready, people = [m for m in players if m.is_ready], ready_people(players)
        programs = [member for member in ready if member.owner.program]
        fitting = [*people, *programs][:MAX_PLAYERS]
        return [*(member for member in ready if member in fitting), *self._bots_beside(players)]

    def shown(self, players: Sequence[Member]) -> list[Sitter]:
        """With those who are away, or for whom there is no seat."""
        return [*players, *self._bots_beside(players)]

    def oldest_shown(self, players: Sequence[Member]) -> int:
        seats, shown = self.seats(players), self.shown(players)
        if self.oldest is not None and self.oldest in shown:
            return shown.index(self.oldest)
        return shown.index(seats[first_guard(seats)]) if seats else 0

    def add_bot(self, players: Sequence[Member], level: Level) -> None:
        if len(self.seats(players)) >= MAX_PLAYERS:
            raise Refused(Reason.TABLE_FULL)
        self.bots.append(new_bot(level, self.bots))

    def bot_at(self, players: Sequence[Member], seat: int) -> int:
        """Its place in `bots`."""
        if not len(players) <= seat < len(self.shown(players)):
            raise Refused(Reason.NO_BOT_THERE)
        return seat - len(players)

    def set_level(self, index: int, level: Level) -> None:
        if (bot := self.bots[index]).level is not level:
            self.bots[index] = new_bot(level, self.bots)
            if self.oldest == bot:
                self.oldest = self.bots[index]

    def _bots_beside(self, players: Sequence[Member]) -> list[BotRecord]:
        return self.bots[: max(0, MAX_PLAYERS - sum(member.is_ready for member in players))]
