"""Skill, by openskill's Plackett-Luce model, which rates a whole table from its final order."""

from collections.abc import Sequence

from msgspec import Struct
from openskill.models import PlackettLuce

from moth_tui.bots.levels import Level
from moth_tui.contract.results import places

_MODEL = PlackettLuce()
_FIRST_RATING = 1000
_POINTS_PER_UNIT = 20


class Skill(Struct, frozen=True):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """A cautious estimate, so that one lucky game does not top the board."""
        return max(0, round(_FIRST_RATING + _POINTS_PER_UNIT * (self.mu - 3 * self.sigma)))


BOT_SKILLS = {
    Level.EASY: Skill(_MODEL.mu - 8, 1),
    Level.NORMAL: Skill(_MODEL.mu, 1),
    Level.HARD: Skill(_MODEL.mu + 4, 1),
}
"""What programs are rated against. They are fixed, so that beating Easy soon gains nothing."""


def rate(skills: Sequence[Skill], totals: Sequence[int]) -> list[Skill]:
    """The skills after a game of two or more seats. The lowest total is the best."""
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills]
    ranks = [float(place) for place in places(totals)]
    return [Skill(after.mu, after.sigma) for (after,) in _MODEL.rate(teams, ranks=ranks)]
