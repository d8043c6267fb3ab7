"""The commands that answer in text. They are a contract: docs/commands.md lists them."""

import re
import shlex

import msgspec

from moth_tui.contract.records import Leaderboard
from moth_tui.contract.values import Invitation
from moth_tui.language import Phrase, listed, tr, trc
from moth_tui.words.invitations import ssh_line
from moth_tui.words.leaderboard import headings, place_and_name, standing_line
from moth_tui.words.rules import CREDIT, SECTIONS
from moth_tui.words.text import NAME_CELLS, clean, pad, width, wrap
from moth_tui.words.verbs import LINK, VERBS
from server.fronts.entry import UsageError
from server.ssh.room_commands import ROOM_COMMANDS

_SUMMARIES = {
    "": Phrase("the lobby"),
    **{verb.usage: verb.summary for verb in (*VERBS.values(), LINK)},
    "plain [...]": Phrase("any of the above line by line, for screen readers"),
    # Translators: solo and join are commands, so keep them.
    "bot [...]": Phrase("solo or join in JSON lines, for your own program"),
    **{command.usage: command.summary for command in ROOM_COMMANDS.values()},
    "top": Phrase("the leaderboard"),
    "rules": Phrase("the rules in brief"),
    "help": Phrase("this page"),
}
_COLUMNS = 78
_USAGE_COLUMNS = 18
_SAFE_LOGIN = re.compile(r"\w[\w.-]{0,31}")


def help_text(invitation: Invitation) -> str:
    lines = [tr("Cheating Moth: a card game of sneaks, slaps and false alarms."), ""]
    lines += [f"  {ssh_line(invitation)} [COMMAND]", ""]
    for usage, summary in _SUMMARIES.items():
        lines += _help_entry(usage or trc("in place of a command", "(nothing)"), summary())
    names = listed([*ROOM_COMMANDS, "top"])
    return _page([*lines, "", *wrap(tr("{commands} also take --json.", commands=names), _COLUMNS)])


def _help_entry(usage: str, summary: str) -> list[str]:
    rows = [pad("", _USAGE_COLUMNS) + row for row in wrap(summary, _COLUMNS - _USAGE_COLUMNS)]
    usage = f"  {usage}"
    if width(usage) >= _USAGE_COLUMNS:
        return [usage, *rows]
    return [usage + rows[0][width(usage) :], *rows[1:]]


def _page(lines: list[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def needs_terminal_text(invitation: Invitation, username: str, command: str) -> str:
    login = username if _SAFE_LOGIN.fullmatch(username) else ""
    line = ssh_line(invitation, shlex.join(clean(command).split()), login)
    paste = tr("The game needs a terminal. Paste this:")
    # Translators: plain is a command, so keep it.
    otherwise = tr("Or, to play line by line, put the word plain before the command.")
    return f"{paste}\n\n  {line}\n\n{otherwise}"


def rules_text() -> str:
    lines = []
    for title, body in SECTIONS:
        lines += [title(), *(f"  {row}" for row in wrap(body(), _COLUMNS - 2)), ""]
    return _page([*lines, *wrap(CREDIT(), _COLUMNS)])


def top_text(board: Leaderboard, arguments: list[str]) -> str:
    if arguments == ["--json"]:
        return _page([msgspec.json.encode(_top_fields(board)).decode()])
    if arguments:
        raise UsageError(tr("{verb} takes nothing but --json.", verb="top"))
    lines = []
    boards = [
        (trc("leaderboard", "This week"), board.week),
        (trc("leaderboard", "All time"), board.all_time),
    ]
    if board.programs:
        boards.append((trc("leaderboard", "Programs"), board.programs))
    for title, standings in boards:
        lines += [pad(title, NAME_CELLS + 3) + headings(), *map(standing_line, standings)]
        lines += [""] if standings else ["    " + tr("No games yet."), ""]
    if board.daily:
        lines.append(tr("Today's deal (fewest points wins)"))
        lines += [f"{place_and_name(p.place, p.name)}{p.points:>7}" for p in board.daily]
        lines.append("")
    return _page([*lines, tr("People are ranked by their games with other people.")])


def _top_fields(board: Leaderboard) -> dict[str, object]:
    fields: dict[str, object] = {}
    for name in "week", "all_time", "programs":
        standings = msgspec.to_builtins(getattr(board, name))
        # How a face is stored is no part of the contract.
        fields[name] = [{k: v for k, v in one.items() if k != "look"} for one in standings]
    daily = [{"place": p.place, "name": p.name, "points": p.points} for p in board.daily]
    return {**fields, "daily": daily}
