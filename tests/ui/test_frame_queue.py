import asyncio

import pytest

from moth_tui.ui.canvas.textual_internals import dismantle
from moth_tui.ui.frame_queue import queue_frame, withdraw_frame

_LONG_QUEUE = 300


async def turns(count):
    for _ in range(count):
        await asyncio.sleep(0)


async def test_the_queue_goes_on_after_its_only_frame_is_withdrawn(caplog):
    loop, drawn = asyncio.get_running_loop(), []
    queue_frame(loop, pytest.fail)
    withdraw_frame(loop, pytest.fail)
    await turns(2)
    queue_frame(loop, lambda: drawn.append("next"))
    await turns(2)
    assert (drawn, caplog.text) == (["next"], "")


@pytest.mark.parametrize("hangs_up_first", [False, True])
def test_a_screen_that_closes_while_its_frame_waits_is_left_alone(rig, caplog, hangs_up_first):
    ann = rig.visit("ann")
    rig.settle()
    rig.players.remove(ann)

    async def close_behind_a_long_queue():
        for _ in range(_LONG_QUEUE):
            queue_frame(asyncio.get_running_loop(), lambda: None)
        if not hangs_up_first:
            ann.session.tell()
        ann.app.quit_now()
        await ann.running
        ann.session.tell()
        dismantle(ann.app)
        await turns(_LONG_QUEUE + 2)

    rig.run(close_behind_a_long_queue())
    assert caplog.text == ""
