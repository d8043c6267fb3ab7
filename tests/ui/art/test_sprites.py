import string
from itertools import permutations

import pytest

from moth_tui.game.cards import DECK
from moth_tui.ui.art import props
from moth_tui.ui.art.card_sprites import card_back, card_sprite
from moth_tui.ui.art.faces import FACES, looks
from moth_tui.ui.art.guard import GUARD
from moth_tui.ui.art.letters import big_letters, can_spell
from moth_tui.ui.art.roles import Role
from moth_tui.ui.art.sprite import Cell, Sprite, enlarged, fitting, sheet

_ROOMS = ((7, 3), (11, 5), (17, 8))
# The sprites of one family are seen side by side, so no two of them may look alike.
FAMILIES = [
    *({card_sprite(card, *room) for card in DECK} | {card_back(*room)} for room in _ROOMS),
    *zip(*FACES, strict=True),
    *zip(*GUARD.values(), strict=True),
    props.TROPHY + props.CROWN + props.MOTH,
    [big_letters(letter) for letter in string.ascii_uppercase + string.digits],
]
NAMES = [f"player{number}" for number in range(60)]


@pytest.mark.parametrize("family", FAMILIES)
def test_sprites_fill_their_cells_and_differ_without_colour_and_in_ascii(family):
    for form in ("mono", "ascii"):
        drawings = [getattr(sprite, form) for sprite in family]
        assert len(set(drawings)) == len(family)
        for sprite, rows in zip(family, drawings, strict=True):
            assert [len(row) for row in rows] == [sprite.width] * sprite.height
    assert all("".join(sprite.ascii).isascii() for sprite in family)
    assert all(list(sprite.cells(Role.PAGE)) for sprite in family)


def test_every_card_has_a_sprite_of_its_own_in_each_size():
    sprites = {card_sprite(card, *room) for card in DECK for room in _ROOMS}
    assert len(sprites - {None}) == 10 * len(_ROOMS)


def test_the_ground_is_only_ever_a_background():
    assert list(Sprite(("g.#.", "rg#.")).cells(Role.FELT, Role.FACE_1)) == [
        Cell(0, 0, "▀", Role.GOLD, Role.BLOOD),
        Cell(1, 0, "▄", Role.GOLD, Role.FELT),
        Cell(2, 0, "█", Role.FACE_1, Role.FELT),
    ]


def test_a_sheet_gives_each_sprite_the_ascii_beneath_it():
    assert sheet("\ngg r\n.g r\n\n/\\ |\n") == (
        Sprite(("gg", ".g"), ("/\\",)),
        Sprite(("r", "r"), ("|",)),
    )


def test_the_largest_size_that_fits_is_chosen():
    small, large = props.MOTH
    assert fitting(props.MOTH, large.width, large.height) is large
    assert fitting(props.MOTH, large.width, large.height - 1) is small
    assert fitting(props.MOTH, small.width - 1, 99) is None


def test_enlarging_smooths_a_diagonal():
    assert enlarged(Sprite(("g.", ".g"))).pixels == ("gg..", "ggg.", ".ggg", "..gg")


def test_only_what_has_big_letters_can_be_spelt():
    assert can_spell("Ann-2 wins!")
    assert not can_spell("Zoë")
    assert not can_spell("")


def test_nobody_at_a_table_shares_a_face_or_a_colour():
    for start in range(len(NAMES) - 5):
        table = looks(tuple(NAMES[start : start + 5]))
        assert len({look.face for look in table}) == len({look.colour for look in table}) == 5


def test_in_a_party_those_with_one_face_differ_in_colour():
    names = ("ann", "bo", "cleo", "dev", "eve", "fay", "gus")
    alone = [looks((name,))[0] for name in names]
    assert len(set(alone)) < len(set(looks(names))) == len(names)
    assert [look.face for look in looks(names)] == [look.face for look in alone]


def test_a_look_does_not_depend_on_the_seating():
    seatings = permutations(NAMES[:5])
    assert len({frozenset(zip(names, looks(names), strict=True)) for names in seatings}) == 1


def test_a_player_keeps_their_look_unless_a_neighbour_has_it():
    own = {name: looks((name,))[0] for name in NAMES}
    assert looks(("PLAYER7",)) == (own["player7"],)
    for start in range(len(NAMES) - 4):
        names = tuple(NAMES[start : start + 4])
        for name, look in zip(names, looks(names), strict=True):
            others = [own[other] for other in names if other != name]
            assert look.face == own[name].face or own[name].face in [o.face for o in others]
            assert look.tint == own[name].tint or own[name].tint in [o.tint for o in others]
