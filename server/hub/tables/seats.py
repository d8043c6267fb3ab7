"""Who sits at a table, in playing order: members of its room, and bots."""

from collections.abc import Sequence

from moth_tui.bots.levels import NAMES, Level
from moth_tui.bots.rivals import RIVALS_BY_KEY
from moth_tui.contract.records import Look
from moth_tui.contract.values import SeatLabel, SeatStatus
from server.hub.people.member import Member
from server.store import BotRecord

Sitter = Member | BotRecord


def status_of(sitter: Sitter) -> SeatStatus:
    if isinstance(sitter, BotRecord):
        return SeatStatus.BOT
    if sitter.person is None:
        return SeatStatus.DROPPED
    return SeatStatus.IDLE if sitter.person.is_covered else SeatStatus.PRESENT


def label_of(sitter: Sitter) -> SeatLabel:
    if isinstance(sitter, BotRecord):
        if (rival := RIVALS_BY_KEY.get(sitter.rival or "")) is not None:
            look = Look(rival.face if sitter.name.startswith(rival.companion) else rival.key)
            return SeatLabel(sitter.name, SeatStatus.BOT, sitter.level, look=look, rival=True)
        return SeatLabel(sitter.name, SeatStatus.BOT, sitter.level)
    return SeatLabel(
        sitter.name, status_of(sitter), None, sitter.is_guest, sitter.owner.program, sitter.look
    )


def new_bot(level: Level, others: Sequence[Sitter]) -> BotRecord:
    taken = {other.name for other in others}
    name = next((name for name in NAMES[level] if name not in taken), NAMES[level][0])
    return BotRecord(name, level)


def filled(seats: Sequence[Sitter], players: int, level: Level) -> list[Sitter]:
    seats = list(seats)
    while len(seats) < players:
        seats.append(new_bot(level, seats))
    return seats


def first_guard(seats: Sequence[Sitter], oldest: Sitter | None = None) -> int:
    """The oldest opens as Guard. Unless the host has named one, a newcomer is passed over."""
    if oldest is not None and oldest in seats:
        return seats.index(oldest)
    # Going backwards, the newcomer's own first turn comes soonest.
    order = (-steps % len(seats) for steps in range(len(seats)))
    return next((index for index in order if not _is_newcomer(seats[index])), 0)


def _is_newcomer(sitter: Sitter) -> bool:
    person = sitter.person if isinstance(sitter, Member) else None
    return person is not None and not person.settings.has_played
