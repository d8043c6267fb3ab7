"""The organiser's commands, which work throughout their room."""

from moth_tui.contract.session import Session
from moth_tui.plain.commands.command import Command, Reply, room_of
from moth_tui.words.schedule import read_schedule, schedule_sentence
from moth_tui.words.sentences import listed


def _schedule(session: Session, typed: str) -> Reply:
    room = room_of(session)
    if typed:
        zone = session.zone if room.info.schedule is None else room.info.schedule.zone
        room.set_schedule(read_schedule(typed, zone))
    if (schedule := room.info.schedule) is None:
        return ["This room has no schedule."]
    # The waiting room tells a change by itself.
    is_told = typed and session.table is None and room.party is None and not room.is_reading
    return None if is_told else [schedule_sentence(schedule)]


def _organiser(session: Session, name: str) -> Reply:
    room = room_of(session)
    if name:
        room.make_organiser(name)
        return None
    if room.info.organiser is None:
        return ["This room has no organiser."]
    return [f"{room.info.organiser} is this room's organiser."]


def _kick(session: Session, name: str) -> Reply:
    room = room_of(session)
    if name:
        room.keep_out(name)
    kept_out = room.info.kept_out
    return [f"Kept out: {listed(kept_out)}." if kept_out else "Nobody is kept out."]


def _allow(session: Session, name: str) -> Reply:
    room_of(session).let_in(name)
    return [f"{name} may come in again."]


COMMANDS = (
    Command("schedule [DAYS TIME ZONE or off]", "as in schedule mon-fri 12:30", _schedule),
    Command("organiser [NAME]", "hear who it is, or hand the room to them", _organiser),
    Command("kick [NAME]", "remove them and keep them out, or hear who is", _kick),
    Command("allow NAME", "let them in again", _allow),
)
