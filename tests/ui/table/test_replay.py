import re

from moth_tui.contract.terminal import Depth, Terminal
from moth_tui.game import events as ev
from tests.ui.table.scenes import replay


def step(player):
    return int(re.search(r"(\d+)/\d+", player.text)[1])


def test_a_replay_opens_every_hand_plays_pauses_and_jumps_to_cheats(rig):
    ann = replay(rig, size=(120, 36), terminal=Terminal(Depth.MONO))
    moments = ann.session.account.replay(ann.session.account.past_games()[0].id).moments
    cheats = [
        n for n, m in enumerate(moments, 1) if isinstance(m.event, ev.Rustled) and m.event.card
    ]
    assert step(ann) == cheats[0]
    assert "starts to sneak" in ann.text.splitlines()[1]
    ann.press("down")
    assert step(ann) == cheats[1]

    ann.press("home")
    fans = re.findall("(?:╭[1-5]─?){8}", ann.text)
    dealt = ["".join(str(card.number) for card in hand) for hand in moments[0].hands]
    assert sorted(re.sub(r"\D", "", fan) for fan in fans) == sorted(dealt)

    def steps_in(seconds):
        ann.press("home")
        for _ in range(seconds * 10):
            rig.wait(0.1)
        return step(ann) - 1

    slow = steps_in(6)
    ann.press("s", "s")
    assert steps_in(6) > 2 * slow > 0
    ann.press(" ")
    assert steps_in(6) == 0
    ann.press("end", "down")
    assert "Nobody cheated after this" in ann.hints
