import gc
import weakref
from contextlib import closing

from server.collector import Collector
from server.hub.timing.loop_lag import LoopLag
from tests.support.clock import FakeClock


class Cycle:
    def __init__(self):
        self.itself = self


def old_garbage():
    cycle = Cycle()
    gc.collect(1)
    return weakref.ref(cycle)


def test_old_garbage_waits_for_a_quiet_server_with_no_race_open():
    clock, connections = FakeClock(), [500]
    loop_lag = LoopLag(clock)
    with closing(Collector(clock, loop_lag, lambda: connections[0])):
        garbage = old_garbage()
        survivors = [[] for _ in range(200_000)]
        clock.advance(700)
        assert garbage() is not None, f"collected among {len(survivors)} allocations"
        connections[0] = 3
        loop_lag.race_opened()
        clock.advance(10)
        assert garbage() is not None
        loop_lag.race_closed()
        clock.advance(10)
        assert garbage() is None


def test_young_garbage_goes_even_on_a_busy_server_and_python_gets_its_collector_back():
    clock = FakeClock()
    with closing(Collector(clock, LoopLag(clock), lambda: 500)):
        garbage = weakref.ref(Cycle())
        clock.advance(1)
        assert garbage() is None
    assert gc.isenabled()
