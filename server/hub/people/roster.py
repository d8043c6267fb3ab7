"""Who is online, which names are free, and who someone is when they arrive."""

import logging
import random
import re
from collections.abc import Callable, Collection
from itertools import chain, islice

from moth_tui.bots.levels import NAMES
from moth_tui.contract.notices import Reason, Refused, Topic
from moth_tui.words.text import NAME_CELLS, clean, cut, width
from server.hub import codes
from server.hub.people.person import Person
from server.store import DEPARTED, Store, fold_name

log = logging.getLogger(__name__)

LONGEST_TYPED_NAME = 64
SUGGESTIONS = ("Atlas", "Burnet", "Cinnabar", "Emerald", "Ermine", "Hawk", "Luna", "Plume", "Tiger")
_RESERVED = {fold_name(name) for name in chain(*NAMES.values(), ("you", "admin", DEPARTED))}
_MOST_CHOICES = 3
# A newcomer's face is chosen to differ from those of this many players, online and on record.
_NEIGHBOURS = 48


def tidied(name: str) -> str:
    return clean(name[:LONGEST_TYPED_NAME])


def fitted(name: str) -> str:
    return cut(tidied(name), NAME_CELLS).strip()


class Roster:
    def __init__(self, store: Store, on_change: Callable[[], None]) -> None:
        self.on_deleted: list[Callable[[str, tuple[str, ...]], None]] = []
        """Each is told the name and the keys of a record that was deleted."""
        self.just_linked: set[str] = set()
        """Keys that were linked at the door, and whose owners have yet to hear that it worked."""
        self._by_folded_name: dict[str, Person] = {}
        self._store = store
        self.changed = on_change

    # Who is online.

    @property
    def online(self) -> Collection[Person]:
        """In the order in which they came."""
        return self._by_folded_name.values()

    def named(self, name: str) -> Person | None:
        return self._by_folded_name.get(fold_name(name))

    def playing_as(self, player_id: int, *, program: bool = False) -> Person | None:
        for person in self.online:
            if person.player_id == player_id and person.identity.is_program == program:
                return person
        return None

    def add(self, person: Person) -> None:
        self._by_folded_name[fold_name(person.name)] = person
        self.changed()

    def remove(self, person: Person) -> None:
        del self._by_folded_name[fold_name(person.name)]
        self.changed()

    def rename(self, person: Person, name: str) -> None:
        self.remove(person)
        person.name = name
        self.add(person)
        person.tell()

    def displace(self, name: str) -> None:
        if (person := self.named(name)) is not None:
            person.dismiss(Topic.CONNECTED_ELSEWHERE)

    # Names.

    def is_free(self, name: str) -> bool:
        folded = fold_name(name)
        if not folded or folded in self._by_folded_name or folded in _RESERVED:
            return False
        return self._store.players.by_name(name) is None

    def check_name(self, typed: str, own_name: str = "") -> str:
        """Returns the name as it would be shown. Raises `Refused` unless it can be had."""
        name = tidied(typed)
        if not fold_name(name):
            raise Refused(Reason.BAD_NAME, NAME_CELLS)
        if width(name) > NAME_CELLS:
            raise Refused(Reason.NAME_TOO_LONG, NAME_CELLS)
        if fold_name(name) == fold_name(own_name) or self.is_free(name):
            return name
        is_a_players = self._store.players.by_name(name) is not None
        raise Refused(Reason.NAME_TAKEN if is_a_players else Reason.NAME_RESERVED, name)

    def suggest_name(self) -> str:
        free = [name for name in SUGGESTIONS if self.is_free(name)]
        return self.free_name(random.choice(free or SUGGESTIONS))

    def name_choices(self, asked: str) -> tuple[str, ...]:
        """Free names that are made of the parts of one such as maria.garcia.lopez."""
        asked = tidied(asked)
        names = [asked]
        first, *others = re.findall(r"[^\s._@-]+", asked.partition("@")[0]) or [""]
        if others:
            last, gap = others[-1], " " if " " in asked else "."
            initials = gap.join(part[0] for part in others)
            names += [first + gap + last, first, first + gap + initials, first[0] + gap + last]
        else:
            names.append(first)
        fitting = (name for name in dict.fromkeys(names) if width(name) <= NAME_CELLS)
        return tuple(islice(filter(self.is_free, map(clean, fitting)), _MOST_CHOICES))

    def free_name(self, asked: str, avoid: Collection[str] = ()) -> str:
        """The name asked for, or the nearest that nobody has. `avoid` holds folded names."""
        name = fitted(asked) if fold_name(fitted(asked)) else "guest"
        shortened = self.name_choices(asked) if name != tidied(asked) else ()
        # Counting on from the crowd's size finds a free number at once, however many share a name.
        numbers = (*range(2, 10), *range(10 + len(self.online), 30 + len(self.online)))
        suffixes = chain(map(str, numbers), iter(codes.new_table_code, None))
        numbered = (cut(name, NAME_CELLS - len(suffix)) + suffix for suffix in suffixes)
        return next(
            free
            for free in chain([name], shortened, numbered)
            if self.is_free(free) and fold_name(free) not in avoid
        )
