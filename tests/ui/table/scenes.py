"""The table, staged."""

from moth_tui.game.house_rules import with_rules
from moth_tui.game.options import Options
from moth_tui.ui.pages.replay import ReplayPage
from tests.ui.pages.scenes import play_until

_HANDS = ("1 2 3q 4 4a 5M 5", "1 2 2s 3 3M 4 5c 5", "1 1 2 3 4c 4", "1a 2 2q 3 5", "2 3")
_HUGE = "1 1 1 1 1s 1q 1c 1M 2 2 2 2a 2c 2M 3 3 3 3a 3s 4 4 4q 4M 5 5s"


def _mid_round(rig, seats=5, **look):
    players = ann, _, cleo, *_ = rig.seat(*_HANDS[:seats], guard=0, turn=0, top="1", **look)
    ann.press("enter")
    rig.wait(2)
    cleo.press("5")
    return players


def your_turn(rig, **look):
    return _mid_round(rig, **look)[1]


def cheater(rig, **look):
    ann, _, _, dev = _mid_round(rig, 4, **look)
    dev.press("down")
    rig.wait(0.3)
    ann.press("up")
    rig.wait(0.3)
    return dev


def guard(rig, **look):
    ann, _, cleo, dev, _ = _mid_round(rig, **look)
    cleo.press("down")
    ann.press("up")
    rig.wait(0.7)
    dev.press("up")
    return ann


def caught(rig, **look):
    guard(rig, **look).press("down")
    return rig.players[2]


def false_alarm(rig, **look):
    ann, bo, _ = _mid_round(rig, 3, **look)
    ann.press("down")
    return bo


def spectator(rig, **look):
    _mid_round(rig)
    watcher = rig.visit("sam", **look)
    watcher.session.watch("lunch")
    return watcher


def huge_hand(rig, **look):
    return rig.seat(_HUGE, "1 2", "3 4", "5 5", "2 4", guard=1, **look)[0]


def _mosquito(rig, **look):
    players = rig.seat(*_HANDS[:4], guard=1, turn=0, top="2", **look)
    players[0].press("enter")
    rig.wait(0.1)
    return players


def slap(rig, **look):
    return _mosquito(rig, **look)[1]


def dark(rig, **look):
    return _mosquito(rig, **look)[0]


def race(rig, **look):
    ann, *_, cleo, _ = rig.seat("1 2c", *_HANDS[1:4], guard=1, **look)
    ann.press("enter")
    return cleo


def slap_times(rig, **look):
    _, *others = _mosquito(rig, **look)
    for player, delay in zip(others, (0.112, 0.1, 0.02), strict=True):
        rig.wait(delay)
        player.press(" ")
    return others[0]


def spider(rig, **look):
    return rig.seat("2s 2s 5M", *_HANDS[1:3], guard=2, **look)[0]


def gift(rig, **look):
    ann = spider(rig, **look)
    ann.press("enter")
    return ann


def find_the_match(rig, **look):
    options = with_rules(Options(), ["find-the-match"])
    ann, bo, _ = rig.seat("1 2c", "1 2 3M 5", "2 4", guard=2, options=options, **look)
    ann.press("enter")
    return bo


def poker_face(rig, **look):
    options = with_rules(Options(), ["poker-face"])
    ann, bo, *_ = rig.seat(*_HANDS[:4], guard=0, turn=1, options=options, **look)
    bo.press("down")
    return ann


def chat(rig, **look):
    ann, bo, cleo = rig.seat(*_HANDS[:3], turn=1, **look)
    bo.session.room.say("I have nothing but moths in my hand, and not one of them will leave")
    cleo.session.room.say("good")
    ann.press("t", "up", "escape")
    return ann


def taunts(rig, **look):
    ann = chat(rig, **look)
    ann.press("tab")
    return ann


def draft(rig, **look):
    ann = spider(rig, **look)
    ann.press("t", "so close")
    return ann


def question(rig, **look):
    ann = spider(rig, **look)
    ann.press("q")
    return ann


def win(rig, **look):
    ann, bo, _ = rig.seat("2", *_HANDS[1:3], guard=2, **look)
    ann.press("enter")
    rig.wait(0.2)
    return bo


def tutorial(rig, **look):
    ann = rig.visit(**look)
    ann.press("l")
    return ann


def replay(rig, **look):
    """It follows a whole game against bots, so it changes whenever a bot is tuned."""
    ann = rig.visit("ann", "key", **look)
    ann.session.solo(3)
    play_until(rig, [ann.session], lambda: ann.session.room.is_reading)
    ann.navigator.open(ReplayPage(ann.navigator, ann.session.room.replay()))
    ann.press("down")
    return ann


PINNED = {
    scene.__name__: scene
    for scene in (
        *(your_turn, cheater, guard, caught, false_alarm, spectator, huge_hand),
        *(slap, dark, race, slap_times, win, tutorial),
    )
}
SCENES = PINNED | {
    scene.__name__: scene
    for scene in (spider, gift, find_the_match, poker_face, chat, taunts, draft, question, replay)
}
