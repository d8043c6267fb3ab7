"""The organiser's commands, which work throughout their room."""

from moth_tui.contract.session import Session
from moth_tui.language import Phrase, listed, tr
from moth_tui.plain.commands.command import Command, Reply, room_of
from moth_tui.words.schedule import read_schedule, schedule_sentence


def _schedule(session: Session, typed: str) -> Reply:
    room = room_of(session)
    if typed:
        zone = session.zone if room.info.schedule is None else room.info.schedule.zone
        room.set_schedule(read_schedule(typed, zone))
    if (schedule := room.info.schedule) is None:
        return [tr("This room has no schedule.")]
    # The waiting room tells a change by itself.
    is_told = typed and session.table is None and room.party is None and not room.is_reading
    return None if is_told else [schedule_sentence(schedule)]


def _organiser(session: Session, name: str) -> Reply:
    room = room_of(session)
    if name:
        room.make_organiser(name)
        return None
    if room.info.organiser is None:
        return [tr("This room has no organiser.")]
    return [tr("{organiser} is this room's organiser.", organiser=room.info.organiser)]


def _kick(session: Session, name: str) -> Reply:
    room = room_of(session)
    if name:
        room.keep_out(name)
    kept_out = room.info.kept_out
    return [
        tr("Kept out: {names}.", names=listed(kept_out)) if kept_out else tr("Nobody is kept out.")
    ]


def _allow(session: Session, name: str) -> Reply:
    room_of(session).let_in(name)
    return [tr("{name} may come in again.", name=name)]


COMMANDS = (
    Command("schedule [DAYS TIME ZONE or off]", Phrase("as in schedule mon-fri 12:30"), _schedule),
    Command("organiser [NAME]", Phrase("hear who it is, or hand the room to them"), _organiser),
    Command("kick [NAME]", Phrase("remove them and keep them out, or hear who is"), _kick),
    Command("allow NAME", Phrase("let them in again"), _allow),
)
