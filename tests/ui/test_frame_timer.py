import math

from moth_tui.ui.frame_timer import FrameTimer


def timer_and_wakes(rig):
    session, wakes = rig.connect("ann"), []
    start = session.seconds()
    return FrameTimer(session, lambda: wakes.append(session.seconds() - start)), start, wakes


def test_a_frame_that_was_put_off_comes_once_at_its_new_time(rig):
    timer, start, wakes = timer_and_wakes(rig)
    for delay in (1, 2, 3):
        timer.set(start + delay)
    rig.clock.advance(10)
    assert wakes == [3]


def test_a_frame_that_was_brought_forward_comes_once_at_its_new_time(rig):
    timer, start, wakes = timer_and_wakes(rig)
    timer.set(start + 3)
    timer.set(start + 1)
    rig.clock.advance(10)
    assert wakes == [1]


def test_a_frame_that_is_no_longer_wanted_never_comes(rig):
    timer, start, wakes = timer_and_wakes(rig)
    timer.set(start + 1)
    timer.set(math.inf)
    rig.clock.advance(10)
    assert wakes == []
