"""One person's hold on one party."""

from collections.abc import Callable

from moth_tui.contract.notices import Reason, Refused
from moth_tui.contract.party import PartyInfo, PartyStage, Presence
from server.hub.parties.party import Party
from server.hub.people.person import Person
from server.hub.tables.directory import Directory


class PartyHandle:
    def __init__(
        self, party: Party, person: Person, tables: Directory, play: Callable[[Party], None]
    ) -> None:
        self.party = party
        self._person = person
        self._tables = tables
        self._play = play

    @property
    def info(self) -> PartyInfo:
        return self.party.broadcast.read(self._person)

    @property
    def presence(self) -> Presence | None:
        if (member := self.party.members.of(self._person)) is None:
            return None
        kept = self.party.kept_seat(member)
        is_playing = kept is not None and kept[0].is_in_play and kept[1].person is self._person
        return self.party.scoreboard.presence(member, is_playing)

    @property
    def rejoin_code(self) -> str | None:
        members, person = self.party.members, self._person
        if (member := members.of(person)) is None or self.party.stage is PartyStage.FINISHED:
            return None
        return (
            person.rejoin_code
            if person.holds_code_for(members.records[member].rejoin_digest)
            else None
        )

    def watch(self, table: int | None = None) -> None:
        self._check_here()
        party, person = self.party, self._person
        at = self._tables.table_of(person)
        if at is not None and at.seat_of(person) is not None:
            raise Refused(Reason.STILL_AT_TABLE, party.code)
        rank = {member: index for index, member in enumerate(party.scoreboard.leaders())}
        choices = [t for t in party.heat.tables if t.is_in_play and table in (None, t.number)]
        if not choices:
            raise Refused(Reason.NOTHING_TO_WATCH)
        chosen = min(
            choices,
            key=lambda t: (
                not t.plan.is_final,
                min(rank.get(m, len(rank)) for m in t.plan.members),
            ),
        )
        if chosen is not at:
            if at is not None:
                at.release(person, for_good=True)
            chosen.watch(person)

    def play(self) -> None:
        self._check_here()
        if self.party.stage is PartyStage.FINISHED or self.presence is None:
            self._play(self.party)

    def say(self, text: str) -> None:
        self._check_here()
        audience = (p for p in self.party.people if self._tables.table_of(p) is None)
        self._person.say(text, None, audience)

    def leave(self) -> None:
        if self._person in self.party.people:
            self.party.release(self._person, for_good=True)
            self._person.tell()

    def _check_here(self) -> None:
        if self._person not in self.party.people:
            raise Refused(Reason.NOT_AT_TABLE)
