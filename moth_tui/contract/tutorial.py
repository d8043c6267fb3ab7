"""Where a learner is in the tutorial."""

from enum import Enum, IntEnum, auto

from msgspec import Struct


class Lesson(IntEnum):
    """Numbered from 1, in the order in which they are taught."""

    PLAY = auto()
    DRAW = auto()
    POINTS = auto()
    SPIDER = auto()
    SLAP = auto()
    THROW = auto()
    CHARGE = auto()
    LAMP = auto()
    FAKE = auto()
    GUARD = auto()


class Outcome(Enum):
    """A move is judged only while a lesson is open."""

    OPEN = auto()
    PASSED = auto()
    FAILED = auto()
    GRADUATED = auto()
    """The last lesson is over, and a front offers a game."""


class Coaching(Struct, frozen=True):
    lesson: Lesson
    outcome: Outcome

    @property
    def passed(self) -> bool:
        return self.outcome in (Outcome.PASSED, Outcome.GRADUATED)
