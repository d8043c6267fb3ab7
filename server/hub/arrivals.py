"""Coming to a table or a party: whether there is room, and under which name."""

from collections.abc import Sequence
from typing import TypeVar

from moth_tui.contract.notices import Notice, Reason, Refused, Topic
from moth_tui.contract.party import MOST_IN_A_PARTY
from moth_tui.contract.values import SeatStatus
from server.hub import codes
from server.hub.hub import Hub
from server.hub.parties.party import Party
from server.hub.people.person import Person
from server.hub.tables.hosted import HostedTable
from server.hub.tables.seats import Seat
from server.hub.tables.table import Table
from server.store import MemberRecord, fold_name

_Named = TypeVar("_Named", Seat, MemberRecord)


def enter(hub: Hub, person: Person, where: Table | Party, wants_seat: bool) -> None:
    if isinstance(where, Party):
        _enter_party(hub, person, where, wants_seat)
    elif isinstance(where, HostedTable):
        _enter_table(hub, person, where, wants_seat)
    else:
        raise Refused(Reason.IS_TUTORIAL)
    hub.lobby.forget(person)


def rejoin(hub: Hub, person: Person, code: str) -> None:
    """Gives a guest their seat and their name back, from any connection that still has them."""
    wanted = codes.digest(code)
    hub.guesses.check(person.identity)
    in_party = hub.parties.membership(person, wanted)
    at_table = hub.directory.kept_seat(
        lambda seat: (seat.rejoin_digest, seat.is_program) == (wanted, person.identity.is_program)
    )
    if in_party is not None:
        party, member = in_party
        lingering, name = party.members.present.get(member), party.members.records[member].name
        if lingering is not None:
            lingering.dismiss(Topic.SEAT_TAKEN_ELSEWHERE)
        _take_code_and_name(hub, person, code, name)
        _make_names_differ(hub, person, party.members.records, but=party.members.records[member])
        party.admit(person, member, with_proof=True)
    elif at_table is not None:
        table, seat = at_table
        lingering = seat.person
        table.readmit(person, seat)
        if lingering is not None:
            lingering.dismiss(Topic.SEAT_TAKEN_ELSEWHERE)
        _take_code_and_name(hub, person, code, seat.name)
        _make_names_differ(hub, person, table.seats, but=seat)
        seat.name = person.name
        table.changed()
    else:
        raise hub.guesses.wrong(person.identity, Reason.WRONG_REJOIN_CODE)
    hub.lobby.forget(person)


def _enter_table(hub: Hub, person: Person, table: HostedTable, wants_seat: bool) -> None:
    if person.identity.is_program and not table.settings.programs:
        raise Refused(Reason.NO_PROGRAMS)
    if wants_seat and table.players >= MOST_IN_A_PARTY:
        raise Refused(Reason.PARTY_FULL)
    if not wants_seat and table.info.watchers >= hub.services.limits.watchers:
        raise Refused(Reason.TOO_MANY_WATCHERS)
    person.rejoin_code = None
    # A seat that was left only waits on the final scores, and must not cost its guest their name.
    staying = [seat for seat in table.seats if seat.status is not SeatStatus.LEFT]
    namesake = _make_names_differ(hub, person, staying)
    if namesake is not None and namesake.is_held:
        # This is most likely a guest who dropped, and who wants that seat and not another.
        person.tell(Notice(Topic.SEAT_IS_KEPT_FOR_NAME, namesake.name))
        wants_seat = False
    (table.join if wants_seat else table.watch)(person)


def _enter_party(hub: Hub, person: Person, party: Party, wants_seat: bool) -> None:
    members, member = party.members, None
    if person.identity.is_program and not party.record.settings.programs:
        raise Refused(Reason.NO_PROGRAMS)
    if wants_seat:
        if not members.has_room_for(person):
            raise Refused(Reason.PARTY_FULL)
        person.rejoin_code, member = None, members.earlier_self(person)
        own = None if member is None else members.records[member]
        _make_names_differ(hub, person, members.records, but=own)
        member = members.add(person) if member is None else member
    elif len(party.people) - len(members.present) >= hub.services.limits.watchers:
        raise Refused(Reason.TOO_MANY_WATCHERS)
    party.admit(person, member, with_proof=person.player_id is not None)


def _take_code_and_name(hub: Hub, person: Person, code: str, name: str) -> None:
    person.take_news()  # It may say that their own name is taken.
    person.rejoin_code = codes.as_issued(code)
    if person.player_id is None and hub.roster.is_free(name):
        hub.roster.rename(person, name)


def _make_names_differ(
    hub: Hub, person: Person, others: Sequence[_Named], but: _Named | None = None
) -> _Named | None:
    """An absent guest's name is free in the hub, but not where they play. Returns that guest."""
    by_name = {fold_name(other.name): other for other in others if other is not but}
    if (namesake := by_name.get(fold_name(person.name))) is not None:
        other_name = hub.roster.free_name(person.name, avoid=by_name)
        if person.player_id is None or namesake.player_id is not None:
            hub.roster.rename(person, other_name)
        else:
            namesake.name = other_name
    return namesake
