"""A crash in one app must print nothing, since its locals hold a hand."""

import asyncio

import pytest


def test_a_crash_inside_textual_is_kept_for_the_front_and_prints_no_hand(rig, capfd):
    ann, *_ = rig.seat("1 2 5M", "1", "1")

    def crash():
        hand = str(ann.view.hand)
        raise ZeroDivisionError(len(hand))

    ann.app.call_later(crash)
    rig.run(asyncio.wait_for(ann.running, 10))
    rig.players.remove(ann)
    printed = "".join((*capfd.readouterr(), *ann.written))
    assert "Card(" not in printed
    assert "ZeroDivisionError" not in printed
    with pytest.raises(ZeroDivisionError):
        ann.app.farewell()
