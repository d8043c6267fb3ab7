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
        """Those who would be dealt into a heat now."""
        return [member for member in self.present if member not in self.idle]

    @property
    def expected(self) -> list[int]:
        return [member for member, record in enumerate(self.records) if not record.has_left]

    def of(self, person: Person) -> int | None:
        return next((member for member, here in self.present.items() if here is person), None)

    def with_proof(self, player_id: int | None, digest: str | None = None) -> int | None:
        """The member with this player's id, or else with this digest of a rejoin code."""
        for member, record in enumerate(self.records):
            if (
                (record.player_id == player_id)
                if player_id
                else (digest and record.rejoin_digest == digest)
            ):
                return member
        return None

    def named(self, name: str) -> int | None:
        folded = fold_name(name)
        return next((m for m, r in enumerate(self.records) if fold_name(r.name) == folded), None)

    def earlier_self(self, person: Person) -> int | None:
        """A player is known by their id. A guest counts under their name, as in the league."""
        if person.player_id is not None:
            return self.with_proof(person.player_id)
        member = self.named(person.name)
        if member is None or member in self.present or self.records[member].player_id is not None:
            return None
        return member

    def has_room_for(self, person: Person) -> bool:
        member, expected = self.earlier_self(person), self.expected
        if member is None and len(self.records) >= _MOST_EVER:
            return False
        return member in expected or len(expected) < MOST_IN_A_PARTY

    def add(self, person: Person) -> int:
        self.records.append(MemberRecord(person.name, person.player_id, person.rejoin_digest()))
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
        return SeatRecord(record.name, record.player_id, record.rejoin_digest)
