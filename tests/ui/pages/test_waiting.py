import re

import pytest
import segno

from moth_tui.contract.terminal import Depth, Terminal
from moth_tui.ui.art.themes import THEMES
from tests.support.pictures import picture_of
from tests.ui.pages.scenes import LINK, gather, league, play_until, waiting_room
from tests.ui.pages.support import clipboard


def modules_seen(player, terminal_colours):
    """The light square on the screen as a camera sees it: a row of 1 for dark and 0 for light."""
    image = picture_of(player.screen, terminal_colours).convert("L")
    left = next(line.index("█") for line in player.text.split("\n") if "█" in line)
    top, side = player.find("█")[1], len(segno.make_qr(LINK, error="L").matrix) + 8
    greys = [
        [image.getpixel((10 * (left + x) + 5, 20 * top + 10 * y + 5)) for x in range(side)]
        for y in range(side)
    ]
    assert all(grey < 60 or grey > 200 for row in greys for grey in row)
    return [[int(grey < 60) for grey in row] for row in greys]


@pytest.mark.parametrize("depth", Depth, ids=lambda depth: depth.name)
@pytest.mark.parametrize("theme", [theme.name for theme in THEMES])
def test_the_qr_code_is_dark_on_light_with_a_quiet_zone(rig, theme, depth):
    ann = waiting_room(rig, size=(40, 24), theme=theme, terminal=Terminal(depth))
    ann.click("QR code")
    expected = [list(row) for row in segno.make_qr(LINK, error="L", mask=0).matrix_iter(border=4)]
    assert modules_seen(ann, ("#dcdcdc", "#000000")) == expected
    if depth is not Depth.MONO:
        assert modules_seen(ann, ("#000000", "#ffffff")) == expected


def test_a_window_that_cannot_show_the_qr_code_gives_the_link(rig):
    ann = waiting_room(rig, terminal=Terminal(Depth.MONO, ascii=True))
    ann.click("QR code")
    assert "cannot show" in ann.text
    assert LINK in ann.text


def test_the_invitation_has_the_ssh_line_and_the_link_and_can_be_copied(rig):
    ann, lines = waiting_room(rig), ["ssh -t moth.example.org join lunch", LINK]
    assert [line.strip() for line in ann.text.split("\n")[2:4]] == lines
    ann.choose("Copy the invite")
    assert clipboard(ann).split("\n") == lines


def test_without_a_web_site_there_is_no_link(rig):
    ann = rig.visit()
    ann.session.join("lunch")
    assert "http" not in ann.text
    assert "QR" not in ann.text


def test_on_a_phone_the_host_sets_the_table_up_by_taps(rig):
    ann, _ = gather(rig, 2, size=(40, 24))
    for label in ("Set up", "Add a bot", "Programs: yes", "Timers", "back", "Start the game"):
        ann.click(label)
    settings = ann.session.table.info.settings
    assert (len(ann.view.seats), settings.programs, settings.relaxed) == (3, False, True)


@pytest.mark.parametrize("label", ["League", "QR code"])
def test_a_page_over_the_waiting_room_gives_way_to_the_deal(rig, label):
    ann, _ = gather(rig, 1)
    bo = rig.visit("bo")
    bo.session.join("lunch")
    bo.choose(label)
    assert "Invite" not in bo.text
    ann.press("enter")
    assert "GUARD BUG" in bo.text


def test_a_finished_game_counts_in_the_league(rig):
    ann, others = gather(rig, 3)
    ann.choose("Length")
    ann.choose("Start")
    play_until(rig, [ann.session, *others], lambda: "Final scores" in ann.text)
    ann.click("Waiting room")
    ann.choose("League")
    assert re.search(r"\d ann +\d+ +1 ", ann.text)
    assert re.search(r"cleo +won \d, lost \d", ann.text)


def test_on_a_phone_the_league_has_a_tab_for_each_list(rig):
    ann = league(rig, size=(40, 24))
    ann.click("Champions")
    assert re.search("November 2026 +★ ann and bo", ann.text)
    ann.click("Rivals")
    assert re.search("cleo +won 6, lost 3, drew 1", ann.text)


def test_a_click_on_a_bots_face_changes_its_level(rig):
    ann = waiting_room(rig)
    x, y = ann.find("easy bot")
    ann.click_at(x + 3, y - 3)
    assert "normal bot" in ann.text
