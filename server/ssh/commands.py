"""What may follow `ssh HOST`. These words are a contract: docs/commands.md lists them."""

import re
import shlex
import textwrap
from typing import NamedTuple

import msgspec

from moth_tui.contract import Link, Refused
from moth_tui.game.cards import MAX_PLAYERS, MIN_PLAYERS
from moth_tui.manual import CREDIT, SECTIONS
from moth_tui.records import Leaderboard
from moth_tui.standings import HEADINGS, standing_line
from moth_tui.text import clean

_HELP = """\
Cheating Moth: a card game of sneaks, slaps and false alarms.

  {ssh} [COMMAND]

  (nothing)       the lobby
  solo [PLAYERS]  play against bots at once (3 to 5 players)
  join CODE       sit at that table, which is made if there is none
  watch CODE      watch that table
  rejoin CODE     get a guest's seat back
  tutorial        learn to play in two minutes
  plain [...]     any of the above line by line, for screen readers
  top [--json]    the leaderboard
  rules           the rules in brief
  help            this page
"""
_WITH_CODE = ("join", "watch", "rejoin")
_SAFE_LOGIN = re.compile(r"\w[\w.-]{0,31}")


class UsageError(Exception):
    pass


class Entry(NamedTuple):
    """Where an interactive session begins."""

    verb: str = "lobby"
    argument: str = ""

    @classmethod
    def parse(cls, words: list[str]) -> "Entry":
        if not words:
            return cls()
        verb, arguments = words[0].lower(), words[1:]
        if verb in _WITH_CODE:
            if len(arguments) != 1:
                raise UsageError(f"{verb} takes one code, as in: {verb} lunch")
            return cls(verb, arguments[0])
        if verb == "solo":
            players = " ".join(arguments) or str(MIN_PLAYERS)
            if players not in map(str, range(MIN_PLAYERS, MAX_PLAYERS + 1)):
                raise UsageError(f"solo takes {MIN_PLAYERS} to {MAX_PLAYERS} players.")
            return cls(verb, players)
        if verb == "tutorial" and not arguments:
            return cls(verb)
        raise UsageError(f"Unknown command: {clean(' '.join(words))}")

    def follow(self, link: Link) -> None:
        """Raises `Refused`. Someone who got a seat back stays in it."""
        if link.place is not None:
            if self.verb in _WITH_CODE and self.argument.casefold() != link.place.room.code:
                raise Refused(f"You still have a seat at {link.place.room.code}; leave it first.")
        elif self.verb == "solo":
            link.solo(int(self.argument))
        elif self.verb == "tutorial":
            link.tutorial()
        elif self.verb in _WITH_CODE:
            {"join": link.join, "watch": link.watch, "rejoin": link.rejoin}[self.verb](
                self.argument
            )


def help_text(ssh_command: str) -> str:
    return _HELP.format(ssh=ssh_command)


def needs_terminal_text(ssh_command: str, username: str, command: str) -> str:
    if _SAFE_LOGIN.fullmatch(username):
        start, _, host = ssh_command.rpartition(" ")
        ssh_command = f"{start} {username}@{host}"
    line = f"{ssh_command} {shlex.join(clean(command).split())}".strip()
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
        return msgspec.json.encode(board).decode() + "\n"
    if arguments:
        raise UsageError("top takes nothing but --json.")
    lines = []
    for title, standings in (("This week", board.week), ("All time", board.all_time)):
        lines += [f"{title:<15}{HEADINGS}"]
        lines += [standing_line(rank, s) for rank, s in enumerate(standings, 1)]
        lines += [""] if standings else ["    No games yet.", ""]
    return "\n".join(lines)
