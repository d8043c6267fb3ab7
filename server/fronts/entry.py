"""Where a session begins: the lobby, or the table that a command or a link names."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from moth_tui.contract.notices import Notice, Refused, Topic
from moth_tui.contract.room import RoomHandle, Stage
from moth_tui.contract.session import TableHandle
from moth_tui.language import tr
from moth_tui.words.notices import BadInput
from moth_tui.words.text import clean
from moth_tui.words.verbs import LINK, VERBS, Choices, find_verb
from server.hub import codes
from server.hub.people.person import Identity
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
            raise UsageError(tr("Unknown command: {command}", command=clean(" ".join(words))))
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

    def identity_for(self, identity: Identity) -> Identity:
        """A wall is nobody: with a key, it and its owner would keep displacing one another."""
        return replace(identity, asked_name="wall", key=None) if self.verb == "wall" else identity

    def follow(self, session: Session) -> None:
        """Raises `Refused`. Whoever got their place back stays, unless sent elsewhere."""
        if (room := session.room) is not None and self.verb != LINK.name:
            if self._leads_to(room, session.table):
                if self.verb == "join" and not room.is_reading:
                    room.sit()
                return
            # A program has no command with which to give its seat up.
            if room.has_stake and not session.identity.is_program:
                if self.choices.code or self.choices.secret:
                    session.tell(Notice(Topic.STILL_SEATED, room.info.code))
                return
            room.leave()
        if (verb := find_verb(self.verb)) is not None:
            verb.follow(session, self.choices)

    def _names(self, code: str) -> bool:
        try:
            return codes.table_code(self.choices.code) == code
        except Refused:
            return False

    def _leads_to(self, room: RoomHandle, table: TableHandle | None) -> bool:
        """Whether this could be the command with which that place was taken."""
        if self.verb == room.info.challenge:
            return True
        if self.verb == "tutorial":
            return room.info.stage is Stage.TUTORIAL
        if self.verb in ("create", "quick"):
            info = room.info
            is_gathering = info.stage is Stage.WAITING and not room.is_reading
            if self.verb == "quick":
                return is_gathering and info.settings.public
            is_their_own = room.is_host and not info.is_chosen and info.challenge is None
            return is_gathering and is_their_own and info.settings.public == self.choices.public
        if self.verb != "solo":
            return (
                self.verb == "lobby"
                or self._names(room.info.code)
                or (self.verb == "rejoin" and room.has_stake)
            )
        if table is None or table.info.coaching is not None or room.info.challenge is not None:
            return False
        bots = [label.level for label in table.info.seats if label.level is not None]
        is_solo = len(bots) + 1 == len(table.info.seats) == self.choices.players
        return is_solo and self.choices.level in (None, bots[0])
