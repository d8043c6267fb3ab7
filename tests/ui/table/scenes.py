"""The table, staged."""

_HANDS = ("1 2 3q 4 4a 5M 5", "1 2 2s 3 3M 4 5c 5", "1 1 2 3 4c 4", "1a 2 2q 3 5")
_HUGE = "1 1 1 1 1s 1q 1c 1M 2 2 2 2a 2c 2M 3 3 3 3a 3s 4 4 4q 4M 5 5s"


def _mid_round(rig, **look):
    players = ann, bo, cleo, _ = rig.seat(*_HANDS, guard=0, turn=0, top="1", **look)
    ann.press("enter")
    rig.wait(2)
    cleo.press("up", "5")
    bo.press("down")
    rig.wait(1)
    return players


def cheater(rig, **look):
    return _mid_round(rig, **look)[1]


def guard(rig, **look):
    return _mid_round(rig, **look)[0]


def caught(rig, **look):
    ann, _, cleo, _ = _mid_round(rig, **look)
    ann.press("down")
    return cleo


def spectator(rig, **look):
    _mid_round(rig, **look)
    watcher = rig.visit("sam", **look)
    watcher.session.watch("lunch")
    return watcher


def huge_hand(rig, **look):
    return rig.seat(_HUGE, "1 2", "3 4", "5 5", "2 4", guard=1, **look)[0]


def _mosquito(rig, **look):
    players = rig.seat(*_HANDS, guard=1, turn=0, top="2", **look)
    players[0].press("enter")
    rig.wait(0)
    return players


def slap(rig, **look):
    return _mosquito(rig, **look)[1]


def race(rig, **look):
    ann, *_, cleo, _ = rig.seat("1 2c", *_HANDS[1:], guard=1, **look)
    ann.press("enter")
    return cleo


def slap_times(rig, **look):
    _, *others = _mosquito(rig, **look)
    for player, delay in zip(others, (0.212, 0.1, 0.02), strict=True):
        rig.wait(delay)
        player.press(" ")
    return others[0]


def tutorial(rig, **look):
    ann = rig.visit(**look)
    ann.press("l")
    return ann


SCENES = {
    scene.__name__: scene
    for scene in (cheater, guard, caught, spectator, huge_hand, slap, race, slap_times, tutorial)
}
