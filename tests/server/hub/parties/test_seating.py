from collections import Counter
from itertools import combinations
from random import Random

import pytest

from server.hub.parties.seating import plan_heat, table_sizes


def heats(people, count):
    past, rng = [], Random(1)
    for number in range(1, count + 1):
        past += plan_heat(number, list(range(people)), False, past, rng)
    return past


def test_tables_are_as_even_as_can_be():
    assert table_sizes(11) == [4, 4, 3]
    for people in range(3, 41):
        sizes = table_sizes(people)
        assert sum(sizes) == people
        assert 3 <= min(sizes) <= max(sizes) <= min(5, min(sizes) + 1)


@pytest.mark.parametrize("people", [6, 11, 23, 40])
def test_everyone_plays_every_heat_and_starts_as_guard_equally_often(people):
    past = heats(people, 7)
    assert Counter(m for table in past for m in table.members) == dict.fromkeys(range(people), 7)
    starts = Counter(table.members[0] for table in past)
    assert max(starts.values()) - min(starts[member] for member in range(people)) <= 1


def test_people_meet_new_faces():
    met = Counter(pair for table in heats(40, 5) for pair in combinations(sorted(table.members), 2))
    assert len(met) >= 0.97 * met.total()


@pytest.mark.parametrize(
    ("people", "programs", "seated"), [(10, 1, [(4, 0), (3, 1), (3, 0)]), (6, 9, [(3, 2), (3, 2)])]
)
def test_programs_get_seats_but_leave_every_table_three_people(people, programs, seated):
    tables = plan_heat(1, range(people), False, [], Random(1), range(50, 50 + programs))
    assert [(len(table.members), len(table.programs)) for table in tables] == seated


def test_the_final_seats_the_leaders():
    final, *others = plan_heat(2, [7, 3, 9, 1, 0, 2, 4, 5, 6, 8, 10], True, [], Random(1))
    assert (set(final.members), final.is_final) == ({7, 3, 9, 1}, True)
    assert [(len(table.members), table.is_final) for table in others] == [(4, False), (3, False)]
