"""Who takes part in a party, and who of them is here. A member is an index that never changes."""

from moth_tui.contract.party import MOST_IN_A_PARTY
from server.hub.people.person import Person
from server.store import MemberRecord, SeatRecord, fold_name

_MOST_EVER = 2 * MOST_IN_A_PARTY


class Members:
    def __init__(self, records: list[MemberRecord]) -> None:
        self.records = records
        self.present: dict[int, Person] = {}
        self.idle: set[int] = set()
        """Connected, but they let a bot finish their last heat and have pressed no key since."""

    @property
    def ready(self) -> list[int]:
        """The people who would be dealt into a heat now."""
        return [m for m in self.present if m not in self.idle and not self.records[m].program]

    @property
    def ready_programs(self) -> list[int]:
        return [m for m in self.present if m not in self.idle and self.records[m].program]

    @property
    def expected(self) -> list[int]:
        """The people who have not left."""
        return [
            m for m, record in enumerate(self.records) if not (record.has_left or record.program)
        ]

    def of(self, person: Person) -> int | None:
        return next((member for member, here in self.present.items() if here is person), None)

    def with_proof(self, person: Person, digest: str | None = None) -> int | None:
        """The member with this digest of a rejoin code, or with none given, this player's id."""
        for member, record in enumerate(self.records):
            owner = record.player_id if digest is None else record.rejoin_digest
            is_same_kind = record.program == person.identity.is_program
            if is_same_kind and owner is not None and owner == (digest or person.player_id):
                return member
        return None

    def named(self, name: str) -> int | None:
        folded = fold_name(name)
        return next((m for m, r in enumerate(self.records) if fold_name(r.name) == folded), None)

    def earlier_self(self, person: Person) -> int | None:
        """A player is known by their id. A guest counts under their name, as in the league."""
        if person.player_id is not None:
            return self.with_proof(person)
        member = self.named(person.name)
        if member is None or member in self.present:
            return None
        record = self.records[member]
        return (
            member
            if (record.player_id, record.program) == (None, person.identity.is_program)
            else None
        )

    def has_room_for(self, person: Person) -> bool:
        member, expected = self.earlier_self(person), self.expected
        if member is None and len(self.records) >= _MOST_EVER:
            return False
        return person.identity.is_program or member in expected or len(expected) < MOST_IN_A_PARTY

    def add(self, person: Person) -> int:
        owner = person.player_id, person.rejoin_digest()
        self.records.append(MemberRecord(person.name, *owner, program=person.identity.is_program))
        return len(self.records) - 1

    def arrive(self, member: int, person: Person) -> None:
        self.present[member] = person
        self.idle.discard(member)
        record = self.records[member]
        record.name, record.needs_time = person.name, person.identity.needs_time
        record.has_left = False

    def renew_rejoin_codes(self) -> None:
        """A guest who came back by name alone gets a code of their own from the next heat."""
        for member, person in self.present.items():
            if person.player_id is None:
                self.records[member].rejoin_digest = person.rejoin_digest()

    def seat_record(self, member: int) -> SeatRecord:
        record = self.records[member]
        return SeatRecord(
            record.name, record.player_id, record.rejoin_digest, program=record.program
        )
