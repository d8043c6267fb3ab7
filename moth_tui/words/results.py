"""Results and leagues as short lines that can be pasted into a team's chat.

Chat uses a proportional font, so nothing is lined up with spaces. No line starts with a name, or
with "1.", which chat would turn into a list and number afresh.
"""

import re
import time
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from moth_tui.contract.results import Champion, League, Placing, PlayedBy, Result, Rival
from moth_tui.game.awards import Award, AwardKind, Cheat
from moth_tui.words.notices import BadInput
from moth_tui.words.sentences import card_name, listed, plural, winners

LEAGUE_RULE = (
    "Points are the share of people you beat, averaged: a round counts once, a game twice "
    "and a party three times, and all start with four zeros."
)
EMPTY_LEAGUE = "No two people have played here in this month."
EMPTY_HISTORY = "No game has finished here yet."
_OWN_LINES = 5
_PODIUM = 3
_SEASON = re.compile(r"([12][0-9]{3})[-/.](0?[1-9]|1[0-2])")
_MARKS = {
    PlayedBy.BOT: "{} (bot)",
    PlayedBy.PROGRAM: "{} (program)",
    PlayedBy.LATECOMER: "{} (latecomer)",
}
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


def is_season(typed: str) -> bool:
    return _SEASON.fullmatch(typed) is not None


def read_season(typed: str) -> str:
    """Raises `BadInput`."""
    if (found := _SEASON.fullmatch(typed)) is None:
        raise BadInput("Give the month as YYYY-MM, as in: league lunch 2026-01")
    return f"{found[1]}-{found[2]:0>2}"


def _day_of(result: Result) -> str:
    return time.strftime("%d %B %Y", time.localtime(result.finished_at)).lstrip("0")


def result_title(result: Result) -> str:
    day, hour = _day_of(result), time.strftime("%H:%M", time.localtime(result.finished_at))
    if result.party:
        return f"Party on {day} at {hour}"
    if result.one_round:
        return f"Round on {day} at {hour}"
    return f"Game on {day} at {hour}"


def marked(name: str, guest: bool, played_by: PlayedBy = PlayedBy.PERSON) -> str:
    """A guest is marked wherever they are ranked, since a player may have the same name."""
    if played_by in _MARKS:
        return _MARKS[played_by].format(name)
    return f"{name} (guest)" if guest else name


def champion_names(champion: Champion, name_as: Callable[[str], str] = str) -> str:
    return listed([marked(name_as(name), guest) for name, guest in champion.holders])


def winners_of(result: Result) -> str:
    names = [placing.name for placing in result.standings if placing.place == 1]
    return winners(range(len(names)), names)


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
    code, day, standings = inert(result.code), _day_of(result), result.standings
    if result.party:
        title = f"Cheating Moth party at {code}, {day} (most points wins)"
    else:
        title = f"Cheating Moth game at {code}, {day} (fewest points wins)"
    leaders = standings if len(standings) <= _OWN_LINES else standings[:_PODIUM]
    lines = [
        title,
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


def places_line(result: Result, name_as: Callable[[str], str] = str) -> str:
    return ", ".join(f"{_placed(p, name_as)} with {p.points}" for p in result.standings)


def history_line(result: Result) -> str:
    return f"{result_title(result)}: {places_line(result, inert)}"


def league_lines(league: League) -> list[str]:
    lines = [f"Cheating Moth league at {inert(league.code)}, {month(league.season)}"]
    lines += [
        f"{ordinal(p.place)} {marked(inert(p.name), p.guest)} with {plural(p.points, 'point')}"
        f" from {plural(p.played, 'game')}"
        for p in league.standings
    ]
    lines.append(LEAGUE_RULE if league.standings else EMPTY_LEAGUE)
    if league.champions:
        champions = (
            f"{champion_names(champion, inert)} in {month(champion.season)}"
            for champion in league.champions
        )
        lines.append(f"Past champions: {'; '.join(champions)}")
    if league.rivals:
        lines.append(f"Your record, in all seasons: {_records(league.rivals)}")
    return lines


def rival_record(rival: Rival) -> str:
    if rival.drawn:
        return f"won {rival.won}, lost {rival.lost}, drew {rival.drawn}"
    return f"won {rival.won}, lost {rival.lost}"


def _records(rivals: Sequence[Rival]) -> str:
    return "; ".join(f"{rival_record(r)} against {marked(inert(r.name), r.guest)}" for r in rivals)


def _placed(placing: Placing, name_as: Callable[[str], str] = inert) -> str:
    name = marked(name_as(placing.name), placing.guest, placing.played_by)
    return f"{ordinal(placing.place)} {name}"
