"""A party's standings while it runs, and its result when it is over."""

from collections.abc import Iterable, Mapping
from random import Random

from moth_tui.contract.party import PartyStanding, Presence
from moth_tui.contract.results import Placing, Result
from moth_tui.game.awards import awards, best_cheat
from server.hub.parties.entrants import Entrants
from server.hub.parties.scoring import Outcome, points_won, ranked
from server.store import Owner

_A_BOT = "a bot"


class Scoreboard:
    def __init__(self, entrants: Entrants) -> None:
        self.outcomes: list[Outcome] = []
        self._entrants = entrants

    @property
    def played(self) -> list[int]:
        return sorted({index for outcome in self.outcomes for index in outcome.table.members})

    def best_first(self, indexes: Iterable[int]) -> list[int]:
        return [index for _, index, _ in ranked(indexes, self.outcomes)]

    def leaders(self, rng: Random) -> list[int]:
        """Those who are ready to play, best first. A lot parts any whom nothing else does."""
        ready = self._entrants.ready
        return self.best_first(rng.sample(ready, len(ready)))

    def standings(self, heat: int, shown: Mapping[int, Presence]) -> tuple[PartyStanding, ...]:
        gained: dict[int, int] = {}
        for outcome in self.outcomes:
            if outcome.table.heat == heat:
                gained |= points_won(outcome)
        standings = []
        for place, index, points in ranked(shown, self.outcomes):
            member = self._entrants.members[index]
            standings.append(
                PartyStanding(
                    place,
                    member.name,
                    points,
                    gained.get(index),
                    shown[index],
                    member.is_guest,
                    member.look,
                )
            )
        return tuple(standings)

    def result(self, code: str, finished_at: int) -> tuple[Result, list[Owner]]:
        """With the owner of each placing. Only those who played a heat are ranked."""
        members, placings, owners = self._entrants.members, [], []
        for place, index, points in ranked(self.played, self.outcomes):
            member = members[index]
            placings.append(Placing(place, member.name, points, guest=member.is_guest))
            owners.append(member.owner)
        games = []
        for table, _, story in self.outcomes:
            names = [members[index].name for index in table.seated]
            games.append((story, names + [_A_BOT] * (len(story.feats) - len(names))))
        people = {placing.name for placing in placings}
        honours = awards(games, people), best_cheat(games, people)
        return Result(code, finished_at, tuple(placings), *honours, party=True), owners
