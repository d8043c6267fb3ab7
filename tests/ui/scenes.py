"""The main screens, staged. `python -m tests.ui.scenes DIRECTORY` saves them as pictures."""

import sys
from functools import partial
from pathlib import Path

from moth_tui.contract.terminal import Depth, Terminal
from moth_tui.contract.values import TableSettings
from tests.ui.rig import Rig

_HANDS = ("1 2 3q 4 4a 5M 5", "1 2 2s 3 3M 4 5c 5", "1 1 2 3 4c 4", "1a 2 2q 3 5")
_HUGE = "1 1 1 1 1s 1q 1c 1M 2 2 2 2a 2c 2M 3 3 3 3a 3s 4 4 4q 4M 5 5s"


def lobby(rig, **terminal):
    for name in ("bo", "cleo"):
        rig.visit(name).session.join("lunch")
    rig.players[0].session.table.configure(TableSettings(public=True))
    return rig.visit("ann", "key", **terminal)


def waiting_room(rig):
    ann, bo = rig.visit("ann", "key"), rig.visit("bo")
    ann.session.join("lunch")
    bo.session.join("lunch")
    ann.choose("Add a bot")
    bo.press("t", "ready when you are", "enter")
    return ann


def _mid_round(rig, **terminal):
    players = ann, bo, cleo, _ = rig.seat(*_HANDS, guard=0, turn=0, top="1", **terminal)
    ann.press("enter")
    rig.wait(2)
    cleo.press("up", "5")
    bo.press("down")
    rig.wait(1)
    return players


def cheater(rig, **terminal):
    return _mid_round(rig, **terminal)[1]


def guard(rig, **terminal):
    return _mid_round(rig, **terminal)[0]


def caught(rig):
    ann, _, cleo, _ = _mid_round(rig)
    ann.press("down")
    return cleo


def spectator(rig):
    _mid_round(rig)
    watcher = rig.visit("sam")
    watcher.session.watch("lunch")
    return watcher


def huge_hand(rig, **terminal):
    return rig.seat(_HUGE, "1 2", "3 4", "5 5", "2 4", guard=1, **terminal)[0]


def _mosquito(rig, **terminal):
    players = rig.seat(*_HANDS, guard=1, turn=0, top="2", **terminal)
    players[0].press("enter")
    rig.wait(0)
    return players


def slap(rig, **terminal):
    return _mosquito(rig, **terminal)[1]


def race(rig):
    ann, *_, cleo, _ = rig.seat("1 2c", *_HANDS[1:], guard=1)
    ann.press("enter")
    return cleo


def slap_times(rig, **terminal):
    _, *others = _mosquito(rig, **terminal)
    for player, delay in zip(others, (0.212, 0.1, 0.02), strict=True):
        rig.wait(delay)
        player.press(" ")
    return others[0]


def round_scores(rig, **terminal):
    ann, bo, cleo = rig.seat("1 2 5M", "1 3M 4", "2 4c 5 5", guard=2, turn=2, **terminal)
    ann.press("down")
    bo.press("up")
    rig.wait(1)
    cleo.press("up", "down")
    rig.wait(3)
    rig.play_out(ann, until="Round 1 scores")
    return ann


def final_scores(rig, **terminal):
    ann = rig.visit("ann", "key", **terminal)
    ann.session.solo(3)
    rig.play_out(ann)
    return ann


def help_page(rig):
    ann = rig.visit()
    ann.press("?")
    return ann


def tutorial(rig, **terminal):
    ann = rig.visit(**terminal)
    ann.press("l")
    return ann


def _after_a_game(rig, label):
    ann = final_scores(rig)
    ann.press("q")
    ann.choose(label)
    return ann


def replay(rig):
    ann = _after_a_game(rig, "Replays")
    ann.press("enter", "down")
    return ann


_COMPACT, _LARGE = {"size": (60, 20)}, {"size": (120, 34)}
_ANTIQUE = {"terminal": Terminal(Depth.MONO, ascii=True)}
SCENES = {
    "lobby": lobby,
    "lobby_compact": partial(lobby, **_COMPACT),
    "waiting_room": waiting_room,
    "cheater": cheater,
    "cheater_large": partial(cheater, **_LARGE),
    "cheater_compact": partial(cheater, **_COMPACT),
    "cheater_ascii": partial(cheater, **_ANTIQUE),
    "guard": guard,
    "guard_16_colours": partial(guard, terminal=Terminal(Depth.BASIC)),
    "guard_256_colours": partial(guard, terminal=Terminal(Depth.INDEXED)),
    "caught": caught,
    "spectator": spectator,
    "huge_hand": huge_hand,
    "huge_hand_compact": partial(huge_hand, **_COMPACT),
    "slap": slap,
    "slap_compact": partial(slap, **_COMPACT),
    "slap_ascii": partial(slap, **_ANTIQUE),
    "race": race,
    "slap_times": slap_times,
    "slap_times_compact": partial(slap_times, **_COMPACT),
    "round_scores": round_scores,
    "help": help_page,
    "tutorial": tutorial,
    "tutorial_compact": partial(tutorial, **_COMPACT),
}
# These follow a whole game against bots, so they change whenever a bot is tuned.
_UNPINNED = {
    "final_scores": final_scores,
    "leaderboard": partial(_after_a_game, label="Leaderboard"),
    "profile": partial(_after_a_game, label="Profile"),
    "replay": replay,
}

if __name__ == "__main__":
    from tests.support.pictures import picture_of

    for name, stage in (SCENES | _UNPINNED).items():
        player = stage(Rig())
        player.paint()
        picture_of(player.screen).save(Path(sys.argv[1]) / f"{name}.png")
