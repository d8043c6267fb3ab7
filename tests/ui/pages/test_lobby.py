import re

import pytest

from moth_tui.contract.room import Role
from moth_tui.contract.terminal import Terminal
from tests.ui.pages.scenes import gather, regulars_lobby
from tests.ui.rig import PHONE


def test_the_lobby_leads_with_your_rooms_and_follows_who_is_in_them(rig):
    ann = regulars_lobby(rig)
    assert ann.find("Your rooms")[1] < ann.find("Quick play")[1]
    assert re.search("lunch +bo, cleo, dev waiting", ann.text)
    rig.hub.roster.named("bo").room.start()
    rig.wait(2)
    assert re.search("lunch +bo, cleo, dev playing", ann.text)
    ann.press("right", "down", "enter")
    assert ann.session.room.info.code == "attic"


def test_a_strangers_lobby_names_no_private_room(rig):
    regulars_lobby(rig)
    assert "lunch" not in rig.visit("sam", "sam").text


@pytest.mark.parametrize(
    "look",
    [{}, {"size": (40, 24)}, {"size": (40, 28), "terminal": PHONE}],
    ids=["desk", "narrow", "phone"],
)
def test_the_next_start_is_on_the_viewers_clock_and_counts_down(rig, monkeypatch, look):
    terminal = look.get("terminal", Terminal())._replace(zone="Asia/Tokyo")
    ann = regulars_lobby(rig, **look | {"terminal": terminal})
    began, at = rig.clock.now(), ann.session.unix_time()
    monkeypatch.setattr(ann.session, "unix_time", lambda: at + rig.clock.now() - began)
    assert "Today at 20:30 JST" in ann.text
    assert "3 h 30 min" in ann.text
    rig.wait(61)
    assert "3 h 29 min" in ann.text


@pytest.mark.parametrize(
    ("pasted", "code"),
    [
        ("tea.", "tea"),
        ("https://moth.example.org/join/lunch", "lunch"),
        ("<https://join.example.org:8443/plain/join/caf%C3%A9/?from=chat>", "café"),
        ("ssh -t -p 2222 ann@moth.example.org join lunch", "lunch"),
        ("In a terminal: `ssh -t moth.example.org join lunch`.", "lunch"),
        ("join", "join"),
    ],
)
def test_a_code_is_found_in_whatever_is_pasted(rig, pasted, code):
    ann = rig.visit()
    ann.choose("Enter a code")
    ann.send(f"\x1b[200~{pasted}\x1b[201~")
    ann.press("enter")
    assert ann.session.room.info.code == code


def test_a_link_to_watch_takes_no_seat_and_one_without_a_code_is_refused(rig):
    gather(rig, 2)
    sam = rig.visit("sam")
    sam.choose("Enter a code")
    sam.press("https://moth.example.org/", "enter")
    assert "no code in it" in sam.hints
    sam.press("watch/lunch", "enter")
    assert sam.session.room.role is Role.WATCHER


@pytest.mark.parametrize("form", ["{}", "https://moth.example.org/link/{}"])
def test_a_link_code_is_taken_there_too_and_asks_first(rig, form):
    code = rig.connect("ann", "laptop").account.link_code().code
    phone = rig.visit("phone", "phone")
    phone.choose("Enter a code")
    phone.press(form.format(code), "enter")
    assert phone.session.account.link_question.name == "ann"
    assert "Are you" in phone.text
