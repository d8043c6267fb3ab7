"""The lobby's commands: the ways to a table, and the player's name."""

from moth_tui.contract.session import Session
from moth_tui.language import Phrase, listed, tr
from moth_tui.plain.commands.command import Command, Reply
from moth_tui.words.pasted import follow_code
from moth_tui.words.schedule import schedule_sentence
from moth_tui.words.verbs import VERBS


def _rooms(session: Session, _: str) -> Reply:
    lines = []
    for sign in session.own_rooms():
        if not sign.people:
            lines.append(tr("{code} is empty.", code=sign.code))
        elif sign.playing:
            lines.append(
                tr("Playing in {code}: {names}.", code=sign.code, names=listed(sign.people))
            )
        else:
            lines.append(
                tr("Waiting in {code}: {names}.", code=sign.code, names=listed(sign.people))
            )
        if sign.schedule is not None:
            lines.append(schedule_sentence(sign.schedule))
    return lines or [tr("You have no rooms yet. Type join and a code of your choice.")]


COMMANDS = (
    *(
        # A whole invitation, or a code of any other kind, may be pasted after `join`.
        Command(verb.usage, verb.summary, follow_code if name == "join" else verb.run, verb.aliases)
        for name, verb in VERBS.items()
    ),
    Command("rooms", Phrase("your rooms, and who is in them"), _rooms),
)
