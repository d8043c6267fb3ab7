"""Who takes part in a party. Its heats name each by an index that never changes."""

from collections.abc import Iterable

from server.hub.people.member import Member
from server.store import MemberRecord


class Entrants:
    def __init__(self, members: Iterable[Member]) -> None:
        self.members = list(members)

    @property
    def ready(self) -> list[int]:
        """The people who would be dealt into a heat now."""
        return [index for index in self.expected if self.members[index].is_ready]

    @property
    def ready_programs(self) -> list[int]:
        return [index for index, m in enumerate(self.members) if m.owner.program and m.is_ready]

    @property
    def expected(self) -> list[int]:
        """The people who have not left."""
        return [
            index for index, m in enumerate(self.members) if not (m.has_left or m.owner.program)
        ]

    def index_of(self, member: Member) -> int | None:
        return self.members.index(member) if member in self.members else None

    def enter(self, member: Member) -> None:
        """Someone who left and has come back keeps their points."""
        for index, earlier in enumerate(self.members):
            if earlier.owner == member.owner:
                self.members[index] = member
                return
        self.members.append(member)

    def records(self) -> list[MemberRecord]:
        return [MemberRecord(m.name, m.owner, m.needs_time, m.has_left) for m in self.members]
