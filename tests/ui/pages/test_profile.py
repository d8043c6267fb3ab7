"""The profile and the pages that it leads to, by keys and by touch."""

import re

import pytest

from moth_tui.contract.challenges import Challenge
from moth_tui.contract.records import Leaderboard, Look, Profile, Standing
from moth_tui.contract.terminal import Depth, Terminal
from moth_tui.contract.values import Invitation
from moth_tui.ui.pages import link

PHONE = Terminal(is_browser=True, is_touch=True)
EITHER_WAY_UP = pytest.mark.parametrize("size", [(40, 24), (42, 28), (80, 20)])


def tap(player, label):
    """Swipes on until it is in sight."""
    for _ in range(8):
        if label in player.text:
            break
        player.send("\x1b[<65;5;10M")
    player.click(label)


def profile(rig, name="ann", key="laptop", **look):
    player = rig.visit(name, key, **look)
    tap(player, "Profile")
    return player


def with_trends(rig, slaps, ratings=()):
    standing = Standing("ann", 1000, len(slaps), 0, 0, None, min(slaps), max(slaps))
    rig.hub.services.store.results.profile = lambda _: Profile(
        standing, standing, ratings, slaps, 1
    )


def test_a_rename_shows_at_once_and_a_refused_name_stays_to_be_mended(rig):
    rig.connect("bo", "bo")
    ann = profile(rig)
    ann.choose("Change my name")
    ann.press("bo", "enter")
    assert "The name bo is taken" in ann.text
    ann.press("b", "enter")
    assert re.search("bob ─+ 1 device", ann.text)


def test_deleting_with_a_name_half_typed_never_renames(rig):
    ann = profile(rig)
    ann.click("Change my name")
    ann.click("Delete my record")
    ann.press("y")
    assert ann.session.account.guest
    ann.press("enter")
    assert ann.session.account.name != "y"


def test_a_browser_that_deleted_its_record_is_not_told_about_ssh(rig):
    ann = profile(rig, terminal=Terminal(is_browser=True))
    ann.choose("Delete my record")
    ann.press("y")
    assert "You have no record" in ann.text
    assert not re.search("ssh|ann", ann.text, re.IGNORECASE)


def test_the_qr_code_holds_the_link_with_the_code_that_is_shown(rig, monkeypatch):
    rig.hub.services.invitation = Invitation("moth.example.org", 22, "https://moth.example.org")
    drawn, draw = {}, link.fitting_qr_code
    monkeypatch.setattr(link, "fitting_qr_code", lambda u, a: drawn.setdefault(u, draw(u, a)))
    ann = profile(rig)
    ann.choose("Link a device")
    url = f"https://moth.example.org/link/{re.search(r'Link code: (.{9})', ann.text)[1]}"
    assert drawn[url] is not None
    assert url in ann.text


@EITHER_WAY_UP
def test_a_phone_with_games_merges_by_taps_after_the_question(rig, size):
    rig.hub.services.store.players.has_games = lambda _: True
    laptop = profile(rig)
    laptop.choose("Link a device")
    code = re.search(r"Link code: (\S+)", laptop.text)[1]
    phone = profile(rig, "annie", "phone", size=size, terminal=PHONE)
    phone.click("Enter link code")
    phone.press(code, "enter")
    assert "Are you also ann?" in phone.text
    phone.click("Yes")
    assert re.search("ann .* 2 devices", phone.text)
    assert "Linked." in phone.text


def test_enter_at_the_question_of_an_opened_link_says_no(rig):
    code = rig.connect("mallory", "other").account.link_code().code
    ann = rig.visit("ann", "key")
    ann.session.account.offer_link(code)
    assert "Are you also mallory?" in ann.text
    ann.press("enter")
    assert "Quick play" in ann.text
    assert (ann.session.account.name, ann.session.account.link_question) == ("ann", None)


@EITHER_WAY_UP
def test_a_face_and_a_colour_are_chosen_by_taps(rig, size):
    ann = profile(rig, size=size, terminal=PHONE)
    for label in ("Change my face", "Crab", "Violet", "wear it"):
        ann.click(label)
    assert rig.connect("ann", "laptop").account.settings.look == Look("crab", "violet")


def test_a_face_is_chosen_by_keys_and_escape_keeps_the_old_one(rig):
    ann = profile(rig, face="cat", colour="orange")
    for last_key, look in (("escape", Look("cat", "orange")), ("enter", Look("crab", "blue"))):
        ann.choose("Change my face")
        ann.press("left", "down", last_key)
        assert ann.session.account.settings.look == look


def test_slap_bars_are_to_scale_and_carry_their_times(rig):
    with_trends(rig, (387, 477))
    ann = profile(rig, size=(120, 36))
    lines = ann.text.split("\n")
    top = ann.find("Slap by game, ms")[1]

    def height(label):
        y = next(y for y in range(top, len(lines)) if label in lines[y])
        column = [line[lines[y].index(label)] for line in lines[y + 1 : ann.find("latest")[1]]]
        return sum(" ▁▂▃▄▅▆▇█".index(block) for block in column)

    assert height("387") / height("477") == pytest.approx(387 / 477, abs=0.01)
    assert re.search("Best slap +387 ms", ann.text)


def test_an_upright_phone_turns_to_the_trends(rig):
    with_trends(rig, (350, 387, 477), (1000, 1021))
    ann = profile(rig, size=(40, 24), terminal=PHONE)
    ann.click("Show trends")
    assert "1021" in ann.text
    assert "387" in ann.text


def test_equal_players_share_a_place_on_the_leaderboard(rig):
    places = {"bo": 1, "cleo": 1, "dev": 3}
    rows = tuple(Standing(name, 1000, 1, 1, 0, None, None, None, n) for name, n in places.items())
    rig.hub.services.store.results.leaderboard = lambda: Leaderboard(rows, rows)
    ann = rig.visit()
    tap(ann, "Leaderboard")
    assert re.findall(r"(\d) (?:bo|cleo|dev) +1000", ann.text) == ["1", "1", "3"]


@pytest.mark.parametrize("size", [(80, 24), (120, 36), (120, 42), (200, 55)])
def test_the_qr_page_in_ascii_always_has_the_link(rig, size):
    rig.hub.services.invitation = Invitation("moth.example.org", 22, "https://moth.example.org")
    ann = rig.visit(size=size, terminal=Terminal(Depth.INDEXED, ascii=True))
    ann.session.join("lunch")
    ann.press("i")
    tap(ann, "QR code")
    assert "Profile" not in ann.text
    assert "https://moth.example.org/join/lunch" in ann.text


@pytest.mark.parametrize("size", [(40, 24), (80, 24), (120, 36)])
def test_the_profile_names_the_rivals_who_were_beaten(rig, size):
    rig.hub.services.store.challenges.rivals_beaten = lambda _: {"bruno", "pip"}
    ann = profile(rig, size=size)
    assert re.search("Pip.*Bruno", ann.text)
    assert "Hazel" not in ann.text


def test_the_leaderboard_has_todays_deal(rig):
    bo = rig.visit("bo", "key")
    bo.session.challenge(Challenge.DAILY)
    rig.play_out(bo)
    (points,) = (row.points for row in bo.session.room.result.standings if row.name == "bo")
    ann = rig.visit(size=(40, 24), terminal=PHONE)
    tap(ann, "Leaderboard")
    ann.click("Today")
    assert re.search(f"1 bo +{points}\n", ann.text)


def test_whoever_finds_their_name_taken_links_from_the_offer(rig):
    code = rig.connect("ann", "laptop").account.link_code().code
    second = rig.visit("ann", "desktop")
    second.click("Is that you?")
    second.choose("Enter link code")
    second.press(code, "enter")
    assert second.session.account.name == "ann"
    assert "Quick play" in second.text
    assert "Is that you?" not in second.text


def test_a_long_login_takes_one_of_the_names_on_offer(rig):
    maria = rig.visit("maria.garcia.lopez", "key")
    maria.click("Choose another?")
    maria.click("Be maria.lopez")
    assert maria.session.account.name == "maria.lopez"
    assert "Choose another?" not in maria.text
