"""Keys as terminals really send them, on any page."""

import random

import pytest
from textual import events

from moth_tui.contract.terminal import Depth, Terminal
from moth_tui.game import events as ev

HANDS = ("1 2 4a 4M 5", "1 2 3 3M 5", "1 2 4 5 5")


@pytest.mark.parametrize("chord", ["\x1bb", "\x1bq", "\x1b\r", "\x1b\x1b[D", "\x1b[1;3D", "\x1bé"])
def test_a_key_with_alt_never_closes_the_chat(rig, chord):
    ann, *_ = rig.seat(*HANDS)
    ann.press("t", "so ")
    ann.send(chord + "cq")
    assert "Say: so cq" in ann.hints
    assert len(ann.view.hand) == 5


def test_alt_backspace_erases_a_word(rig):
    ann, *_ = rig.seat(*HANDS)
    ann.press("t", "well plyed")
    ann.send("\x1b\x7fdone")
    assert "Say: well done" in ann.hints


def test_a_held_q_never_gives_up_the_seat(rig):
    ann, *_ = rig.seat(*HANDS)
    for _ in range(5):
        ann.press("q")
        assert "Leave this game?" in ann.hints
    ann.press("enter")
    assert ann.session.table is None


@pytest.mark.parametrize("yes", ["y", "right"])
def test_a_held_enter_never_deletes_a_record(rig, yes):
    ann = rig.visit("ann", "key")
    ann.choose("Profile")
    ann.choose("Delete")
    ann.press("enter", "enter", "enter")
    assert not ann.session.account.guest
    ann.press(yes)
    assert ann.session.account.guest


@pytest.mark.parametrize("packets", [["\n"], ["\r\n"], ["\r", "\n"], ["\r\0"]])
def test_enter_is_one_key_however_it_is_sent(rig, packets):
    ann, *_ = rig.seat(*HANDS, guard=2)
    for packet in packets:
        ann.send(packet)
    assert "bo to play" in ann.text
    assert "someone else's move" not in ann.hints
    for packet in packets:
        ann.send(packet)
    assert "someone else's move" in ann.hints


@pytest.mark.parametrize("how", ["ctrl+l", "resize"])
def test_a_spoiled_screen_can_be_repainted(rig, how):
    ann, *_ = rig.seat(*HANDS)
    before = ann.text
    ann.screen.reset()
    ann.press("ctrl+l") if how == "ctrl+l" else ann.resize(80, 24)
    assert ann.text == before


def test_an_input_methods_space_slaps_and_types(rig):
    ann, bo, cleo = rig.seat("1 2q", "2 5", "2 5", guard=2)
    cleo.press("t", "蛾\u3000می\u200cروم", "enter")
    assert "蛾 می\u200cروم" in "".join(ann.written)
    ann.press("enter")
    rig.wait(0.3)
    bo.press("\u3000")
    assert bo.view.reacted


def test_only_a_digit_taunts(rig):
    ann, bo, _ = rig.seat(*HANDS)
    ann.press("(-è_ç")
    assert "ann:" not in bo.text


def test_a_spectators_click_on_a_seat_says_nothing(rig):
    ann, *_ = rig.seat(*HANDS, "1", "2")
    sam = rig.visit("sam")
    sam.session.watch("lunch")
    sam.click("eve")
    assert "sam:" not in ann.text


def test_the_cursor_stays_in_an_open_prompt_while_the_screen_changes(rig):
    ann, bo = rig.visit("ann"), rig.visit("bo")
    for player in (ann, bo):
        player.session.join("lunch")
    bo.press("t", "蛾x")
    ann.press("enter")
    assert "GUARD BUG" in bo.text
    cursor = bo.screen.cursor
    assert (cursor.x, cursor.y, cursor.hidden) == (len(" Say: ") + 3, 23, False)
    bo.press("escape")
    assert bo.screen.cursor.hidden


def test_h_j_k_and_l_move_unless_the_page_has_a_use_for_them(rig):
    ann, *_ = rig.seat("2 2 4 5", *HANDS[1:], guard=2)
    ann.press("lllh", "enter")
    assert ann.view.top.number == 4
    sam = rig.visit("sam")
    sam.press("jjk")
    assert "▶ Daily deal" in sam.text
    sam.press("l")
    assert "Lesson 1" in sam.text


def test_unread_events_of_an_earlier_game_are_dropped(rig, monkeypatch):
    ann, *_ = rig.seat(*HANDS)
    unread = [[ev.Played(0, 4, ann.view.top), ev.GameEnded(0, (9, 9, 9, 9, 1), (4,))]]
    monkeypatch.setattr(type(ann.session), "take_news", lambda _: unread.pop() if unread else [])
    ann.press("left")
    assert not unread
    assert "Your turn" in ann.text


_KEYS = [*"sfct?mqylwr1256 é蛾[", *["enter", "up", "down", "left", "right"] * 3, "tab", "escape"]


@pytest.mark.parametrize("seed", range(4))
def test_random_keys_and_clicks_leave_each_screen_as_a_repaint_would(rig, seed):
    rng = random.Random(seed)
    sizes = [(60, 20), (80, 24), (121, 37), (40, 24), (30, 5)]
    terminal = Terminal(Depth.MONO, ascii=True) if seed % 2 else Terminal()
    players = [rig.visit(f"蛾{n}", f"key{n}", size, terminal) for n, size in enumerate(sizes)]
    for player in players:
        player.session.join("lunch")
    players[0].press("enter")
    for step in range(300):
        player = rng.choice(players)
        if key := rng.choice([*_KEYS, *[None] * 10]):
            player.press(key if key != "q" or player.session.table else "escape")
        else:
            player.click_at(rng.randrange(player.size.width), rng.randrange(player.size.height))
        rig.wait(rng.choice([0, 0.1, 3]))
        if step % 10 == 0 and player.app.is_running:
            player.app._wake()  # A change that nobody waits for may not have been sent yet.
            patched = player.cells
            player.screen.reset()
            player.resize(*player.size)
            assert player.cells == patched
    assert not terminal.ascii or all(player.text.isascii() for player in players)


def test_a_key_that_follows_a_hang_up_does_nothing(rig):
    ann, *_ = rig.seat(*HANDS, guard=2)
    ann.press("t", "bye")
    ann.app.quit_now()
    ann.app.take_input(events.Key("enter", "\r"))
    bo = rig.players[1]
    rig.run(ann.running)
    assert "bye" not in bo.text
