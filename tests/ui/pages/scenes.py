"""The pages around the table, staged."""

from functools import partial

from moth_tui.contract.values import TableSettings


def lobby(rig, **look):
    for name in ("bo", "cleo"):
        rig.visit(name).session.join("lunch")
    rig.players[0].session.table.configure(TableSettings(public=True))
    return rig.visit("ann", "key", **look)


def waiting_room(rig, **look):
    ann, bo = rig.visit("ann", "key", **look), rig.visit("bo")
    ann.session.join("lunch")
    bo.session.join("lunch")
    ann.choose("Add a bot")
    bo.press("t", "ready when you are", "enter")
    return ann


def round_scores(rig, **look):
    ann, bo, cleo = rig.seat("1 2 5M", "1 3M 4", "2 4c 5 5", guard=2, turn=2, **look)
    ann.press("down")
    bo.press("up")
    rig.wait(1)
    cleo.press("up", "down")
    rig.wait(3)
    rig.play_out(ann, until="Round 1 scores")
    return ann


def final_scores(rig, **look):
    ann = rig.visit("ann", "key", **look)
    ann.session.solo(3)
    rig.play_out(ann)
    return ann


def help_page(rig, **look):
    ann = rig.visit(**look)
    ann.press("?")
    return ann


def _after_a_game(rig, label, **look):
    ann = final_scores(rig, **look)
    ann.press("q")
    ann.choose(label)
    return ann


PINNED = {
    "lobby": lobby,
    "waiting_room": waiting_room,
    "round_scores": round_scores,
    "help": help_page,
}
# The rest follow a whole game against bots, so they change whenever a bot is tuned.
SCENES = PINNED | {
    "final_scores": final_scores,
    "leaderboard": partial(_after_a_game, label="Leaderboard"),
    "profile": partial(_after_a_game, label="Profile"),
}
