"""Someone's place in a room. It outlasts their connection, and seats and parties refer to it."""

from dataclasses import dataclass, field

from moth_tui.contract.records import Look
from moth_tui.contract.room import Role
from server.hub.people.person import Person
from server.store import Owner


@dataclass(eq=False, slots=True)
class Member:
    name: str
    owner: Owner
    role: Role = Role.PLAYER
    look: Look = field(default_factory=Look)
    needs_time: bool = False
    is_reading: bool = False
    """Whether their page is the room's last result."""
    lines_missed: int = 0
    """How much had been said in the room before they came."""
    has_left: bool = False
    person: Person | None = None
    """None while they are away."""
    away_since: float = 0

    @property
    def is_ready(self) -> bool:
        """Whether they could be dealt in now."""
        return self.role is Role.PLAYER and self.person is not None and not self.person.is_covered

    @property
    def is_guest(self) -> bool:
        return self.owner.player_id is None
