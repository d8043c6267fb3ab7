"""Who sits with whom in a heat. People are numbers here."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, permutations
from math import ceil
from random import Random

from moth_tui.game.cards import MAX_PLAYERS, MIN_PLAYERS
from server.store import HeatRecord

Group = tuple[int, ...]
"""The people at one table, the first Guard first."""


def table_sizes(people: int, programs: int = 0) -> list[int]:
    """The people at each table: as even as can be, the largest first.

    There are as few tables as will seat the programs too, but each keeps three people.
    """
    tables = max(1, min(ceil((people + programs) / MAX_PLAYERS), people // MIN_PLAYERS))
    size, larger = divmod(people, tables)
    return [size + 1 if index < larger else size for index in range(tables)]


def plan_heat(
    number: int,
    leaders: Sequence[int],
    is_final: bool,
    past: Sequence[HeatRecord],
    rng: Random,
    programs: Sequence[int] = (),
) -> list[HeatRecord]:
    """`leaders` is all the people, best first. A final is the first table, and the largest."""
    sizes, groups = table_sizes(len(leaders), len(programs)), [table.members for table in past]
    if is_final:
        (final,) = _seat(leaders[: sizes[0]], sizes[:1], groups, rng)
        others = _seat(leaders[sizes[0] :], sizes[1:], groups, rng)
        tables = [
            HeatRecord(number, final, is_final=True),
            *(HeatRecord(number, g) for g in others),
        ]
    else:
        tables = [HeatRecord(number, group) for group in _seat(leaders, sizes, groups, rng)]
    _add_programs(tables, programs, rng)
    return tables


def _add_programs(tables: Sequence[HeatRecord], programs: Sequence[int], rng: Random) -> None:
    """They take the seats that people leave free, at the smallest tables and never in the final."""
    for program in rng.sample(programs, len(programs)):
        with_room = [t for t in tables if len(t.seated) < MAX_PLAYERS and not t.is_final]
        if with_room:
            min(with_room, key=lambda table: len(table.seated)).programs += (program,)


def _seat(
    people: Sequence[int], sizes: Sequence[int], past: Sequence[Group], rng: Random
) -> list[Group]:
    """Those who have started as Guard least do so now, and the rest go where they know fewest."""
    starts = Counter(group[0] for group in past)
    met = Counter(pair for group in past for pair in permutations(group, 2))
    waiting = sorted(rng.sample(people, len(people)), key=starts.__getitem__)
    groups = [[waiting.pop(0)] for _ in sizes]

    def familiarity(person: int, group: list[int], without: int | None = None) -> int:
        return sum(met.get((person, other), 0) ** 2 for other in group if other != without)

    for person in waiting:
        with_room = (group for group, size in zip(groups, sizes, strict=True) if len(group) < size)
        min(with_room, key=lambda group: familiarity(person, group)).append(person)
    # The last to be seated had no choice, so swap any two who would both be better off.
    for first, second in combinations(groups, 2):
        for i in range(1, len(first)):
            for j in range(1, len(second)):
                a, b = first[i], second[j]
                now = familiarity(a, first) + familiarity(b, second)
                if now and familiarity(a, second, b) + familiarity(b, first, a) < now:
                    first[i], second[j] = b, a
    return [(guard, *rng.sample(rest, len(rest))) for guard, *rest in groups]
