"""A party's standings while it runs, and its result when it is over."""

from moth_tui.contract.party import PartyStanding, Presence
from moth_tui.contract.results import Placing, Result
from moth_tui.game.awards import awards, best_cheat
from server.hub.parties.members import Members
from server.hub.parties.scoring import Outcome, points_won, ranked
from server.store import Finisher

_A_BOT = "a bot"


class Scoreboard:
    def __init__(self, members: Members) -> None:
        self.outcomes: list[Outcome] = []
        self._members = members

    def leaders(self) -> list[int]:
        """Those who are ready to play, best first."""
        return [member for _, member, _ in ranked(self._members.ready, self.outcomes)]

    def presence(self, member: int, is_playing: bool) -> Presence:
        if self._members.records[member].has_left:
            return Presence.LEFT
        if member not in self._members.present or member in self._members.idle:
            return Presence.AWAY
        return Presence.PLAYING if is_playing else Presence.WAITING

    def standings(self, heat: int, playing: set[int]) -> tuple[PartyStanding, ...]:
        gained: dict[int, int] = {}
        for outcome in self.outcomes:
            if outcome.table.heat == heat:
                gained |= points_won(outcome)
        records, shown = self._members.records, sorted({*self._members.expected, *self._played()})
        return tuple(
            PartyStanding(
                place, records[m].name, points, gained.get(m), self.presence(m, m in playing)
            )
            for place, m, points in ranked(shown, self.outcomes)
        )

    def result(self, code: str, finished_at: int) -> tuple[Result, list[Finisher]]:
        """Only those who played a heat are ranked."""
        records = self._members.records
        finishers = [
            Finisher(place, records[member].name, records[member].player_id, points)
            for place, member, points in ranked(self._played(), self.outcomes)
        ]
        games = []
        for table, _, story in self.outcomes:
            names = [records[member].name for member in table.seated]
            games.append((story, [*names, *[_A_BOT] * len(story.feats)][: len(story.feats)]))
        people = {finisher.name for finisher in finishers}
        placings = tuple(Placing(f.place, f.name, f.points) for f in finishers)
        honours = awards(games, people), best_cheat(games, people)
        return Result(code, finished_at, placings, *honours, party=True), finishers

    def _played(self) -> list[int]:
        return sorted({member for outcome in self.outcomes for member in outcome.table.members})
