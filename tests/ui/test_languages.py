"""Every page in every language, and in a made-up one that is longer."""

import re

import pytest

from moth_tui.bots.levels import NAMES as BOT_NAMES
from moth_tui.bots.rivals import RIVALS
from moth_tui.language import LANGUAGES, translator_for
from tests.ui.languages import Speech, made_up, noting_cuts
from tests.ui.pages import scenes, wall_scenes
from tests.ui.rig import NAMES, PHONE
from tests.ui.table import scenes as table_scenes

_CROWDS = ("party_of_forty", "results_of_forty")
"""They take seconds to stage, and have the words of the smaller parties."""
SCENES = {
    f"{module.__name__.removeprefix('tests.ui.')}.{name}": scene
    for module in (scenes, wall_scenes, table_scenes)
    for name, scene in module.SCENES.items()
    if name not in _CROWDS
}
DEVICES = {
    "keys": ({}, [(40, 24), (80, 24)]),
    "touch": ({"terminal": PHONE, "size": (42, 28)}, [(42, 28), (80, 20)]),
}
_NOT_TRANSLATED = re.compile(
    "|".join(
        (
            r"CHEATING|MOTH|Enter|Esc|Space|Tab|PgUp|PgDn",
            r"ssh -t .*|https://\S+|moth\.example\S+|mon-fri|\w+/\w+|UTC|CET|\bms\b",
            r"lunch|attic|\b[b-df-hj-np-tv-xz2-9]{4,5}\b",
            *sorted((*NAMES, *scenes.COLLEAGUES, *wall_scenes.NAMES), key=len, reverse=True),
            *(name for names in BOT_NAMES.values() for name in names),
            *(rival.name for rival in RIVALS),
            "ready when you are|that was quick",
        )
    )
)
_MAY_BE_SHORTENED = ("menu.fitted", "footer._tail")
"""They show that they shorten, and are given only lists of names and what players typed."""


def english_in(screen):
    return re.findall("[A-Za-z]{3,}", _NOT_TRANSLATED.sub("", screen))


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("name", SCENES)
def test_no_english_is_left_and_nothing_is_cut_off(rig, name, device):
    look, sizes = DEVICES[device]
    faults = []
    with Speech(made_up()) as speech:
        player = SCENES[name](rig, **look)
        for translator in (*map(translator_for, LANGUAGES), made_up()):
            for size in sizes:
                speech.switch(player, translator, (size[0], size[1] + 1))
                with noting_cuts() as cuts:
                    speech.switch(player, translator, size)
                    screen = player.text
                where = f"{translator.code} {size[0]}x{size[1]}"
                faults += [
                    f"{where} cut in {drawer}: {words}"
                    for words, drawer in dict.fromkeys(cuts)
                    if drawer not in _MAY_BE_SHORTENED
                ]
                if translator is made_up() and (left := english_in(screen)):
                    faults.append(f"{where} English: {' '.join(left)}")
    assert not faults, "\n".join(faults)
