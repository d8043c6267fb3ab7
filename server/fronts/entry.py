"""Where a session begins: the lobby, or the table that a command or a link names."""

from collections.abc import Sequence
from typing import NamedTuple

from moth_tui.contract.notices import Notice, Refused, Topic
from moth_tui.contract.values import TableInfo
from moth_tui.words.notices import BadInput
from moth_tui.words.text import clean
from moth_tui.words.verbs import LINK, VERBS, Choices, find_verb
from server.hub import codes
from server.hub.session import Session


class UsageError(Exception):
    pass


class Entry(NamedTuple):
    verb: str = "lobby"
    choices: Choices = Choices()

    @classmethod
    def parse(cls, words: Sequence[str]) -> "Entry":
        if not words:
            return cls()
        if (verb := find_verb(words[0])) is None:
            raise UsageError(f"Unknown command: {clean(' '.join(words))}")
        try:
            return cls(verb.name, verb.arguments.read(verb.name, words[1:]))
        except BadInput as why:
            raise UsageError(str(why)) from None

    @classmethod
    def parse_for_program(cls, words: Sequence[str]) -> "Entry":
        """What follows `bot`."""
        verb = find_verb(words[0]) if words else None
        if verb is None or not verb.is_for_programs:
            *others, last = (verb.usage for verb in VERBS.values() if verb.is_for_programs)
            raise UsageError(f"bot takes {', '.join(others)} or {last}.")
        return cls.parse(words)

    def follow(self, session: Session) -> None:
        """Raises `Refused`. Someone who got a seat back stays in it."""
        table = session.table
        if table is not None and session.identity.is_program and not self._leads_to(table.info):
            table.leave()  # A program has no command with which to do that itself.
        if self.verb == LINK.name:
            LINK.follow(session, self.choices)
        elif (code := session.code) is not None:
            if self.choices.secret or (self.choices.code and not self._names(code)):
                session.tell(Notice(Topic.STILL_SEATED, code))
        elif self.verb in VERBS:
            VERBS[self.verb].follow(session, self.choices)

    def _names(self, code: str) -> bool:
        try:
            return codes.table_code(self.choices.code) == code
        except Refused:
            return False

    def _leads_to(self, table: TableInfo) -> bool:
        """Whether this could be the command with which that seat was taken."""
        if self.verb != "solo":
            return self.verb == "rejoin" or self._names(table.code)
        bots = [label.level for label in table.seats if label.level is not None]
        is_solo = len(bots) + 1 == len(table.seats) == self.choices.players
        return is_solo and self.choices.level in (None, bots[0])
