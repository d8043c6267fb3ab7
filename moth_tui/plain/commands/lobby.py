"""The lobby's commands: the ways to a table, and the player's name."""

from moth_tui.contract.session import Session
from moth_tui.plain.commands.command import Command, Reply
from moth_tui.words.schedule import schedule_sentence
from moth_tui.words.sentences import listed
from moth_tui.words.verbs import VERBS


def _rooms(session: Session, _: str) -> Reply:
    lines = []
    for sign in session.own_rooms():
        if not sign.people:
            lines.append(f"{sign.code} is empty.")
        elif sign.playing:
            lines.append(f"Playing in {sign.code}: {listed(sign.people)}.")
        else:
            lines.append(f"Waiting in {sign.code}: {listed(sign.people)}.")
        if sign.schedule is not None:
            lines.append(schedule_sentence(sign.schedule))
    return lines or ["You have no rooms yet. Type join and a code of your choice."]


COMMANDS = (
    *(Command(verb.usage, verb.summary, verb.run, verb.aliases) for verb in VERBS.values()),
    Command("rooms", "your rooms, and who is in them", _rooms),
)
