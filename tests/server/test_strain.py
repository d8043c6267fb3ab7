from server.hub.services import Services
from server.limits import Limits
from server.store import Store
from server.strain import Strain
from tests.support.clock import FakeClock


def test_animations_stop_under_load_and_return_only_when_there_is_room_for_them():
    clock, cpu = FakeClock(), [0.0]
    services = Services(clock, Store.in_memory(), Limits())
    Strain(services, lambda: cpu[0])
    seen = []
    for share in (0.6, 0.9, 0.6, 0.4):
        cpu[0] += share
        clock.advance(1)
        seen.append(services.animates)
    assert seen == [True, False, False, True]
