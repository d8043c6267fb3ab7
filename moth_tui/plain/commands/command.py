"""What a typed command is, and what most of them need."""

from collections.abc import Callable
from typing import NamedTuple

from moth_tui.contract.room import RoomHandle
from moth_tui.contract.session import Session, TableHandle
from moth_tui.game.views import View
from moth_tui.language import Phrase, listed, tr
from moth_tui.words.notices import BadInput
from moth_tui.words.sentences import full_stop

Reply = list[str] | None
"""None when the news that follows is answer enough."""


class Command(NamedTuple):
    usage: str
    """Its first word is the command's name. Capitals are to be filled in; brackets, optional."""
    summary: Phrase
    run: Callable[[Session, str], Reply]
    aliases: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.usage.partition(" ")[0]

    def accepts(self, argument: str) -> bool:
        """Only whether there should be one."""
        wanted = self.usage.partition(" ")[2]
        return wanted.startswith("[") or bool(wanted) == bool(argument)

    def explain(self) -> str:
        words = f"{self.usage}: {full_stop(self.summary())}"
        if short := next((alias for alias in self.aliases if len(alias) == 1), None):
            return " ".join((words, tr("Short form: {short}.", short=short)))
        return words


def room_of(session: Session) -> RoomHandle:
    assert session.room is not None
    return session.room


def table_of(session: Session) -> TableHandle:
    assert session.table is not None
    return session.table


def view_of(session: Session) -> View:
    return table_of(session).view


def choose(typed: str, *choices: str) -> str:
    if typed.lower() not in choices:
        raise BadInput(tr("Choose {choices}", choices=listed(choices, either=True)))
    return typed.lower()
