"""The daily deal and the rivals, as sentences."""

from collections.abc import Collection

from moth_tui.bots.rivals import RIVALS, Rival
from moth_tui.contract.challenges import Daily, DailyTry
from moth_tui.contract.results import Placing, PlayedBy, Result
from moth_tui.contract.values import Invitation
from moth_tui.words.invitations import ssh_line
from moth_tui.words.results import ordinal
from moth_tui.words.sentences import plural

DAILY_RULE = "Everyone gets the same cards and opponents for two rounds. The fewest points win."
EMPTY_BOARD = "Nobody has finished today's deal yet."
FIND_THE_HABIT = "Both opponents share one habit. Find it, and turn it against them."
ALL_BEATEN = "You have beaten every rival."
GUEST_PROGRESS = "You are a guest, so your wins are not kept."


def daily_title(daily: Daily) -> str:
    return f"The daily deal for {daily.day.day} {daily.day:%B %Y}"


def own_try(daily: Daily) -> str:
    if (own := daily.own_placing) is not None:
        points = plural(own.points, "point")
        return f"You are {ordinal(own.place)} of {daily.finishers}, with {points}."
    return {
        DailyTry.OPEN: "Your first try counts, even if you leave it.",
        DailyTry.GUEST: "You are a guest, so you play without a place on the board.",
    }.get(daily.own_try, "You have had today's try. Another game is only practice.")


def streak_sentence(daily: Daily) -> str:
    return f"Your streak is {plural(daily.streak, 'day')}. A weekend does not break it."


def board_line(placing: Placing) -> str:
    return f"{ordinal(placing.place)} {placing.name} with {plural(placing.points, 'point')}"


def share_lines(daily: Daily, own: Placing, invitation: Invitation | None) -> list[str]:
    """For a chat in which others have yet to play, so it names no card and no opponent."""
    points = plural(own.points, "point")
    lines = [
        f"Cheating Moth daily deal, {daily.day.day} {daily.day:%B %Y}",
        f"I came {ordinal(own.place)} of {daily.finishers} so far, with {points}.",
        f"My streak is {plural(daily.streak, 'day')}.",
    ]
    if invitation is not None:
        way_in = (
            f"{invitation.web_url}/daily" if invitation.web_url else ssh_line(invitation, "daily")
        )
        lines.append(f"Have a go: {way_in}")
    return lines


def rival_title(rival: Rival) -> str:
    return f"Rival {RIVALS.index(rival) + 1} of {len(RIVALS)}: {rival.name}"


def has_lost_to(rival: Rival, result: Result | None) -> bool:
    """Whether the room's last game was a loss to them, which earns the hint."""
    if result is None:
        return False
    bots = [placing for placing in result.standings if placing.played_by is PlayedBy.BOT]
    has_won = any(placing.place == 1 for placing in result.standings if placing not in bots)
    return not has_won and any(placing.name.startswith(rival.name) for placing in bots)


def progress(beaten: Collection[str]) -> str:
    if len(beaten) == len(RIVALS):
        return ALL_BEATEN
    return f"You have beaten {len(beaten)} of the {len(RIVALS)} rivals."
