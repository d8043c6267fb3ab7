"""What a room posts to its team's chat. Names and codes are inert, as in `words.results`."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from moth_tui.contract.results import Champion, Result
from moth_tui.contract.values import Invitation
from moth_tui.words.invitations import page_link, ways_in
from moth_tui.words.results import champion_names, inert, month, result_lines
from moth_tui.words.sentences import listed, plural


def trial_post(code: str) -> list[str]:
    return [f"This is a test. Cheating Moth will post the news of {inert(code)} here."]


def invitation_post(
    invitation: Invitation | None, code: str, starts_at: int, zone: str, is_last: bool
) -> list[str]:
    at = f"{datetime.fromtimestamp(starts_at, ZoneInfo(zone)):%H:%M %Z}"
    lines = [f"Cheating Moth starts at {at} in {inert(code)}.", *ways_in(invitation, code)]
    if is_last:
        lines.append("If nobody comes, these reminders stop until someone next does.")
    return lines


def waiting_post(invitation: Invitation | None, code: str, names: Sequence[str]) -> list[str]:
    who = listed([inert(name) for name in names])
    if len(names) == 1:
        news = f"Cheating Moth: {who} is waiting for a game in {inert(code)}."
    else:
        news = f"Cheating Moth: {who} are waiting for a game in {inert(code)}."
    return [news, *ways_in(invitation, code)]


def result_post(invitation: Invitation | None, result: Result) -> list[str]:
    lines = result_lines(result)
    if link := page_link(invitation, "league", result.code):
        lines.append(f"The league: {link}")
    return lines


def champion_post(invitation: Invitation | None, code: str, champion: Champion) -> list[str]:
    who, points = champion_names(champion, inert), plural(champion.points, "point")
    when, where = month(champion.season), inert(code)
    if len(champion.names) == 1:
        lines = [f"The Cheating Moth champion of {when} in {where} is {who}, with {points}."]
    else:
        lines = [f"The Cheating Moth champions of {when} in {where} are {who}, with {points}."]
    if link := page_link(invitation, "league", code):
        lines.append(f"The table: {link}/{champion.season}")
    return lines
