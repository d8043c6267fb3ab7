from itertools import permutations
from typing import NamedTuple

from moth_tui.bots.rivals import RIVALS
from moth_tui.contract.records import COLOURS, FACES, Look
from moth_tui.ui.art.faces import avatar, avatars
from moth_tui.words.account import colour_names, face_names


class Wearer(NamedTuple):
    name: str
    look: Look = Look()


BOTS = [Wearer(name) for name in ("Dozy", "Puddle", "Fluff", "Mumble")]


def test_every_face_that_can_be_worn_has_a_drawing_of_its_own_and_a_name():
    worn = [*FACES, *(rival.key for rival in RIVALS)]
    assert len({avatar(Look(face, "blue")).face for face in worn}) == len(worn)
    assert (tuple(face_names()), tuple(colour_names())) == (FACES, COLOURS)


def test_a_chosen_look_never_changes_and_bots_take_what_is_left():
    for look in [Look.from_name(bot.name) for bot in BOTS]:
        table = avatars([*BOTS, Wearer("zoe", look=look)])
        assert table[-1] == avatar(look)
        assert len({each.face for each in table}) == len({each.colour for each in table}) == 5


def test_two_people_who_chose_one_look_both_keep_it():
    look = Look("bat", "pink")
    assert avatars([Wearer("ann", look=look), Wearer("bo", look=look)]) == (avatar(look),) * 2


def test_a_bots_look_does_not_depend_on_the_seating():
    bots = [Wearer(f"bot{number}") for number in range(5)]
    seatings = {frozenset(zip(seats, avatars(seats), strict=True)) for seats in permutations(bots)}
    assert len(seatings) == 1


def test_a_stored_look_that_is_unknown_is_drawn_as_if_none_were_chosen():
    assert avatar(Look("dragon", "mauve"), "ann") == avatar(Look(), "ann")
