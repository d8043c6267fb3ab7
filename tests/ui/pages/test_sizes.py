"""Every page in windows of every kind, including those at the edges between two layouts."""

import pytest

from moth_tui.ui.canvas.ascii import to_ascii
from tests.ui.pages.scenes import SCENES

SIZES = [(40, 24), (43, 37), (59, 24), (79, 60), (60, 20), (80, 24), (100, 24), (116, 34)]
SIZES += [(120, 36), (176, 49), (250, 22)]
# What each page is for, which no size may lose.
WORDS = {
    "lobby": ("Quick play", "Options"),
    "waiting_room": ("join lunch", "Start the game", "Dozy", "ready when you are"),
    "regulars_lobby": ("Your rooms", "lunch", "Starts in", "Quick play"),
    "scheduled_room": ("Poker face", "Moth plague", "Starts in", "passphrase", "away", "gus"),
    "organiser_menu": ("Monday to Friday", "Set schedule", "Hand room over"),
    "namesake": ("Are you gus?", "sit down as gus2"),
    "waiting_forty": ("Party (40)", "Start the party"),
    "league": ("January 2027", "3 ann"),
    "empty_league": ("Play a game",),
    "options": ("Theme: Night", "Hints: on"),
    "options_at_table": ("If you drop out", "Theme: Night"),
    "leaderboard": ("rating", "10 ivo"),
    "profile": ("1289", "Delete my record"),
    "help": ("The aim", "Back"),
    "round_scores": ("Round 1 scores", "Guard missed", "eve"),
    "final_of_five": ("Final scores", "ann", "ematch", "Awards"),
    "replay_list": ("Replays", "ann"),
    "party_standings": ("You: ", "Watch a table", "still playing", "that was quick"),
    "party_results": ("Party results", "Standings", "Awards"),
}


@pytest.mark.parametrize("name", WORDS)
def test_no_size_loses_what_a_page_is_for_or_draws_what_ascii_cannot(rig, name):
    player = SCENES[name](rig)
    for size in SIZES:
        player.resize(*size)
        text = player.text
        assert [words for words in WORDS[name] if words not in text] == [], (size, text)
        assert {char for char in text if to_ascii(char) == "?"} <= {"?"}


@pytest.mark.parametrize("rows_above", [0, 1])
def test_on_a_phone_a_button_is_two_rows_high(rig, rows_above):
    ann = rig.visit(size=(40, 24))
    x, y = ann.find("Replays")
    ann.click_at(x - 4, y - rows_above)
    assert "No finished games yet" in ann.text
