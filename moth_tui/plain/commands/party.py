"""Commands for someone in a party."""

from moth_tui.contract.session import Session
from moth_tui.language import Phrase, tr
from moth_tui.plain.commands.command import Command, Reply, room_of
from moth_tui.plain.room import how_things_stand
from moth_tui.words.notices import BadInput


def _standings(session: Session, _: str) -> Reply:
    return how_things_stand(room_of(session))


def _watch(session: Session, number: str) -> None:
    if number and not (number.isascii() and number.isdigit()):
        raise BadInput(tr("Name a table by its number, as in: watch 2"))
    room_of(session).watch_table(int(number) if number else None)


COMMANDS = (
    Command("standings", Phrase("everyone's points, and the tables"), _standings),
    Command("watch [TABLE]", Phrase("watch that table, or the leader's"), _watch),
)
