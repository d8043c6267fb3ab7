import pytest

from server.hub.parties.scoring import Outcome, points_won, ranked
from server.store import HeatRecord


def outcome(members, totals, is_final=False):
    return Outcome(HeatRecord(1, members, is_final), totals, None)


@pytest.mark.parametrize(
    ("totals", "points"),
    [
        ((0, 3, 9), [12, 6, 0]),
        ((9, 0, 3, 20), [4, 12, 8, 0]),
        ((0, 1, 2, 3, 4), [12, 9, 6, 3, 0]),
        ((0, 5, 5), [12, 3, 3]),
    ],
)
def test_a_placing_is_worth_the_same_at_any_table(totals, points):
    assert list(points_won(outcome(tuple(range(len(totals))), totals)).values()) == points


def test_people_are_placed_against_each_other_and_not_against_a_program():
    assert points_won(outcome((0, 1, 2), (4, 5, 9, 0))) == {0: 12, 1: 6, 2: 0}


def test_bots_are_rivals_to_someone_alone_and_get_no_points():
    assert points_won(outcome((7,), (4, 0, 9))) == {7: 6}


def test_the_last_in_the_final_is_not_passed_from_another_table():
    heat = [outcome((0, 1, 2), (0, 1, 2), is_final=True), outcome((3, 4, 5), (0, 1, 2))]
    assert ranked(range(6), heat)[:4] == [(1, 0, 36), (2, 1, 24), (3, 3, 12), (3, 2, 12)]


def test_halves_are_rounded_alike():
    assert list(points_won(outcome(tuple(range(5)), (0, 1, 2, 2, 9))).values())[2:4] == [5, 5]
    assert list(points_won(outcome(tuple(range(5)), (0, 1, 2, 9, 9))).values())[3:] == [2, 2]


def test_of_equals_whoever_held_less_in_an_average_heat_is_first_however_many_they_played():
    heats = [outcome((0, 1, 2), (0, 4, 9)), outcome((3, 4, 5), (0, 6, 9))]
    heats.append(outcome((0, 3, 1), (0, 1, 4)))
    order = [member for _, member, points in ranked(range(6), heats) if points == 6]
    assert order == [1, 4]
