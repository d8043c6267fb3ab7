"""Who is online, and which names are free."""

from collections.abc import Callable, Collection
from itertools import chain

from moth_tui.bots.levels import NAMES
from moth_tui.contract.notices import Topic
from moth_tui.words.text import NAME_CELLS, clean, cut
from server.hub import codes
from server.hub.people.person import Person
from server.store import DEPARTED, Store, fold_name

LONGEST_TYPED_NAME = 64
_RESERVED = {fold_name(name) for name in chain(*NAMES.values(), ("you", "admin", DEPARTED))}


def fitted(name: str) -> str:
    return cut(clean(name[:LONGEST_TYPED_NAME]), NAME_CELLS).strip()


class Roster:
    def __init__(self, store: Store, on_change: Callable[[], None]) -> None:
        self._by_folded_name: dict[str, Person] = {}
        self._store = store
        self._on_change = on_change

    @property
    def online(self) -> Collection[Person]:
        """In the order in which they came."""
        return self._by_folded_name.values()

    def named(self, name: str) -> Person | None:
        return self._by_folded_name.get(fold_name(name))

    def add(self, person: Person) -> None:
        self._by_folded_name[fold_name(person.name)] = person
        self._on_change()

    def remove(self, person: Person) -> None:
        del self._by_folded_name[fold_name(person.name)]
        self._on_change()

    def rename(self, person: Person, name: str) -> None:
        self.remove(person)
        person.name = name
        self.add(person)
        person.tell()

    def displace(self, name: str) -> None:
        if (person := self.named(name)) is not None:
            person.dismiss(Topic.CONNECTED_ELSEWHERE)

    def is_free(self, name: str) -> bool:
        folded = fold_name(name)
        if not folded or folded in self._by_folded_name or folded in _RESERVED:
            return False
        return self._store.players.by_name(name) is None

    def free_name(self, asked: str, avoid: Collection[str] = ()) -> str:
        """The name asked for, or the nearest that nobody has. `avoid` holds folded names."""
        name = fitted(asked) if fold_name(fitted(asked)) else "guest"
        # Counting on from the crowd's size finds a free number at once, however many share a name.
        numbers = (*range(2, 10), *range(10 + len(self.online), 30 + len(self.online)))
        suffixes = chain([""], map(str, numbers), iter(codes.new_table_code, None))
        candidates = (cut(name, NAME_CELLS - len(suffix)) + suffix for suffix in suffixes)
        return next(
            free for free in candidates if self.is_free(free) and fold_name(free) not in avoid
        )
