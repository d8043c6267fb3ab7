"""The commands that answer in text. They are a contract: docs/commands.md lists them."""

import re
import shlex
import textwrap
from itertools import chain

import msgspec

from moth_tui.contract.records import Leaderboard
from moth_tui.contract.values import Invitation
from moth_tui.words.invitations import ssh_line
from moth_tui.words.leaderboard import HEADINGS, standing_line
from moth_tui.words.rules import CREDIT, SECTIONS
from moth_tui.words.text import clean
from moth_tui.words.verbs import LINK, VERBS
from server.fronts.entry import UsageError
from server.ssh.room_commands import ROOM_COMMANDS

_SUMMARIES = {
    "(nothing)": "the lobby",
    **{verb.usage: verb.summary for verb in (*VERBS.values(), LINK)},
    "plain [...]": "any of the above line by line, for screen readers",
    "bot [...]": "solo or join in JSON lines, for your own program",
    **{command.usage: command.summary for command in ROOM_COMMANDS.values()},
    "top": "the leaderboard",
    "rules": "the rules in brief",
    "help": "this page",
}
_USAGE_COLUMNS = 16
_SAFE_LOGIN = re.compile(r"\w[\w.-]{0,31}")


def help_text(invitation: Invitation) -> str:
    commands = "".join(_help_entry(usage, summary) for usage, summary in _SUMMARIES.items())
    return (
        "Cheating Moth: a card game of sneaks, slaps and false alarms.\n\n"
        f"  {ssh_line(invitation)} [COMMAND]\n\n{commands}\n"
        f"These also take --json: {', '.join(ROOM_COMMANDS)} and top.\n"
    )


def _help_entry(usage: str, summary: str) -> str:
    if len(usage) < _USAGE_COLUMNS:
        return f"  {usage:<{_USAGE_COLUMNS}}{summary}\n"
    return f"  {usage}\n  {'':<{_USAGE_COLUMNS}}{summary}\n"


def needs_terminal_text(invitation: Invitation, username: str, command: str) -> str:
    login = username if _SAFE_LOGIN.fullmatch(username) else ""
    line = ssh_line(invitation, shlex.join(clean(command).split()), login)
    return (
        f"The game needs a terminal. Paste this:\n\n  {line}\n\n"
        "Or, to play line by line, put the word plain before the command."
    )


def rules_text() -> str:
    sections = [
        f"{title}\n{textwrap.indent(textwrap.fill(body, 76), '  ')}" for title, body in SECTIONS
    ]
    return "\n\n".join([*sections, textwrap.fill(CREDIT, 78)]) + "\n"


def top_text(board: Leaderboard, arguments: list[str]) -> str:
    if arguments == ["--json"]:
        fields = msgspec.to_builtins(board)
        for standing in chain.from_iterable(fields.values()):
            standing.pop("look", None)  # How faces are stored is no part of the contract.
        return msgspec.json.encode(fields).decode() + "\n"
    if arguments:
        raise UsageError("top takes nothing but --json.")
    lines = []
    boards = [("This week", board.week), ("All time", board.all_time)]
    if board.programs:
        boards.append(("Programs", board.programs))
    for title, standings in boards:
        lines += [f"{title:<15}{HEADINGS}"]
        lines += [standing_line(standing) for standing in standings]
        lines += [""] if standings else ["    No games yet.", ""]
    return "\n".join([*lines, "People are ranked by their games with other people.\n"])
