"""Where a session begins: the lobby, or the table that a command or a link names."""

from typing import NamedTuple

from moth_tui.bots.levels import Level
from moth_tui.contract.notices import Notice, Topic
from moth_tui.contract.values import TableInfo
from moth_tui.words.notices import BadInput
from moth_tui.words.solo import read_solo
from moth_tui.words.text import clean
from server.hub.session import Session

_WITH_CODE = ("join", "watch", "rejoin")


class UsageError(Exception):
    pass


class Entry(NamedTuple):
    verb: str = "lobby"
    argument: str = ""
    level: Level | None = None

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
            try:
                players, level = read_solo(arguments)
            except BadInput as why:
                raise UsageError(str(why)) from None
            return cls(verb, str(players), level)
        if verb == "tutorial" and not arguments:
            return cls(verb)
        raise UsageError(f"Unknown command: {clean(' '.join(words))}")

    def follow(self, session: Session) -> None:
        """Raises `Refused`. Someone who got a seat back stays in it."""
        table = session.table
        if table is not None and session.identity.is_program and not self._leads_to(table.info):
            table.leave()  # A program has no command with which to do that itself.
        if (code := session.code) is not None:
            if self.verb in _WITH_CODE and self.argument.casefold() != code:
                session.tell(Notice(Topic.STILL_SEATED, code))
        elif self.verb == "solo":
            session.solo(int(self.argument), self.level)
        elif self.verb == "tutorial":
            session.tutorial()
        elif self.verb in _WITH_CODE:
            {"join": session.join, "watch": session.watch, "rejoin": session.rejoin}[self.verb](
                self.argument
            )

    def _leads_to(self, table: TableInfo) -> bool:
        """Whether this could be the command with which that seat was taken."""
        if self.verb != "solo":
            return self.verb == "rejoin" or self.argument.casefold() == table.code
        bots = [label.level for label in table.seats if label.level is not None]
        is_solo = len(bots) + 1 == len(table.seats) == int(self.argument)
        return is_solo and self.level in (None, bots[0])
