"""Results and leagues as short lines that can be pasted into a team's chat.

Chat uses a proportional font, so nothing is lined up with spaces. No line starts with a name, or
with "1.", which chat would turn into a list and number afresh.
"""

import re
import time
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from moth_tui.contract.results import League, Placing, PlayedBy, Result, Rival
from moth_tui.game.awards import Award, AwardKind, Cheat
from moth_tui.words.sentences import card_name, listed, plural

LEAGUE_RULE = (
    "Points are the share of people you finish ahead of, averaged with one extra game of 0."
)
_OWN_LINES = 5
_PODIUM = 3
_JOINERS = re.compile(r"(?<![^\W_])[-_'’]|[-_'’](?![^\W_])")


class AwardWords(NamedTuple):
    title: str
    who: str
    deed: str


def inert(name: str) -> str:
    """A name without the signs that make a mention, link, emoji code, markup or formula.

    A hyphen, underscore or apostrophe stays where it is between two letters or digits.
    """
    kept = "".join(" " if _is_sign(char) else char for char in name)
    return " ".join(_JOINERS.sub(" ", kept).split()) or "someone"


def _is_sign(char: str) -> bool:
    """Full-width and other variant forms count, since some programs read them as the plain ones."""
    return char not in "-_'’" and any(
        unicodedata.category(part) in ("Sm", "Sc", "Sk") or unicodedata.category(part)[0] == "P"
        for part in char + unicodedata.normalize("NFKC", char)
    )


def ordinal(place: int) -> str:
    is_teen = place % 100 in (11, 12, 13)
    return f"{place}{'th' if is_teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(place % 10, 'th')}"


def month(season: str) -> str:
    return time.strftime("%B %Y", time.strptime(season, "%Y-%m"))


def award_words(award: Award) -> AwardWords:
    who = listed(award.holders)
    match award.kind:
        case AwardKind.BEST_CHEAT:
            return AwardWords("Best cheat", who, f"{plural(award.amount, 'point')} gone")
        case AwardKind.SHARPEST_GUARD:
            return AwardWords("Sharpest Guard", who, f"caught {award.amount}")
        case AwardKind.FASTEST_SLAP:
            return AwardWords("Fastest slap", who, f"in {award.amount} ms")


def cheat_sentence(cheat: Cheat) -> str:
    card = card_name(cheat.card)
    if cheat.caught:
        return f"{cheat.cheater} tried to sneak {card}, and {cheat.guard} caught it"
    how = "in the dark" if cheat.in_dark else "with the lamp lit"
    return f"{cheat.cheater} sneaked {card} past {cheat.guard} {how}"


def result_lines(result: Result) -> list[str]:
    day = time.strftime("%d %B %Y", time.localtime(result.finished_at)).lstrip("0")
    what, aim = ("party", "most") if result.party else ("game", "fewest")
    standings = result.standings
    leaders = standings if len(standings) <= _OWN_LINES else standings[:_PODIUM]
    lines = [
        f"Cheating Moth {what} at {inert(result.code)}, {day} ({aim} points wins)",
        *(f"{_placed(placing)} with {plural(placing.points, 'point')}" for placing in leaders),
    ]
    if rest := standings[len(leaders) :]:
        lines.append("Then " + ", ".join(f"{_placed(p)} with {p.points}" for p in rest))
    for award in result.awards:
        words = award_words(Award(award.kind, tuple(map(inert, award.holders)), award.amount))
        lines.append(f"{words.title}: {words.who}, {words.deed}")
    if cheat := result.cheat:
        cheater, guard = inert(cheat.cheater), inert(cheat.guard)
        told = cheat_sentence(Cheat(cheater, guard, cheat.card, cheat.caught, cheat.in_dark))
        lines.append(f"Boldest move: {told}")
    return lines


def league_lines(league: League) -> list[str]:
    lines = [f"Cheating Moth league at {inert(league.code)}, {month(league.season)}"]
    lines += [
        f"{ordinal(placing.place)} {inert(placing.name)} with {plural(placing.points, 'point')}"
        f" from {plural(placing.played, 'game')}"
        for placing in league.standings
    ]
    lines.append(LEAGUE_RULE if league.standings else "No two people have played here this month.")
    if league.champions:
        champions = (
            f"{listed([inert(name) for name in champion.names])} in {month(champion.season)}"
            for champion in league.champions
        )
        lines.append(f"Past champions: {'; '.join(champions)}")
    if league.rivals:
        lines.append(f"Your record, in all seasons: {_records(league.rivals)}")
    return lines


def rival_record(rival: Rival) -> str:
    drawn = f", drew {rival.drawn}" if rival.drawn else ""
    return f"won {rival.won}, lost {rival.lost}{drawn}"


def _records(rivals: Sequence[Rival]) -> str:
    return "; ".join(f"{rival_record(rival)} against {inert(rival.name)}" for rival in rivals)


def _placed(placing: Placing) -> str:
    mark = "" if placing.played_by is PlayedBy.PERSON else f" ({placing.played_by})"
    return f"{ordinal(placing.place)} {inert(placing.name)}{mark}"
