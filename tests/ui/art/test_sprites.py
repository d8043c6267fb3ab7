import string

import pytest

from moth_tui.game.cards import DECK
from moth_tui.ui.art import props
from moth_tui.ui.art.card_sprites import card_back, card_sprite
from moth_tui.ui.art.faces import FACES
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
    assert can_spell("¡Größe à José!")
    assert big_letters("Ä").pixels != big_letters("A").pixels
    assert not can_spell("蛾")
    assert not can_spell("")
