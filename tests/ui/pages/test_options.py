from moth_tui.bots.levels import Level
from moth_tui.contract.terminal import Depth
from moth_tui.ui.art.roles import Role
from moth_tui.ui.art.themes import CONTRAST, DARK, LIGHT


def shows(player, theme):
    return player.cells[0][0].bg == theme.colour(Role.PAGE, Depth.TRUE).triplet.hex[1:]


def test_a_theme_shows_at_once_and_is_remembered(rig):
    ann = rig.visit("ann", "key")
    ann.press("m", "enter")
    assert shows(ann, LIGHT)
    ann.press("h")
    assert shows(ann, DARK)
    ann.click("High contrast")
    ann.choose("Motion: full")
    again = rig.visit("ann", "key")
    assert shows(again, CONTRAST)
    assert again.session.account.settings.reduced_motion


def test_an_unknown_stored_theme_is_dark_and_can_be_changed(rig):
    ann = rig.visit("ann", "key", theme="sepia")
    assert shows(ann, DARK)
    ann.press("m", "enter")
    assert shows(ann, LIGHT)


def test_the_bots_level_is_chosen_in_the_lobby_and_remembered(rig):
    ann = rig.visit("ann", "key")
    ann.choose("Play alone")
    ann.choose("Bots: easy")
    ann.choose("Bots: normal")
    again = rig.visit("ann", "key")
    again.choose("Play alone")
    again.choose("Play against bots")
    assert {label.level for label in again.session.table.info.seats} == {None, Level.HARD}


def test_a_language_is_remembered_until_the_device_may_decide_again(rig):
    ann = rig.visit("ann", "key")
    for label, code in (("English", "en"), ("As your device asks", "")):
        ann.press("m")
        ann.choose("Language: English")
        ann.choose(label)
        ann.press("escape")
        assert rig.hub.services.store.players.by_key("key").settings.language == code


def test_a_new_language_shows_at_once(rig):
    ann = rig.visit("ann", "key")
    ann.press("m")
    ann.choose("Language: English")
    ann.choose("Español")
    assert "Idioma: Español" in ann.text
