import pytest

from server.fronts.gate import Gate, origin
from server.limits import Limits


@pytest.mark.parametrize(
    ("host", "counted_as"),
    [
        ("192.0.2.1", "192.0.2.1"),
        ("::ffff:192.0.2.1", "192.0.2.1"),
        ("2001:db8::1:2:3:4", "2001:db8::/64"),
        ("fe80::1%eth0", "fe80::/64"),
    ],
)
def test_what_counts_as_one_address(host, counted_as):
    assert origin(host) == counted_as


def test_a_full_address_does_not_keep_another_out():
    gate = Gate(Limits(per_address=1))
    assert gate.enter("a", 0) is None
    assert "from your address" in gate.enter("a", 0)()
    assert gate.enter("b", 0) is None
    assert (gate.open, gate.refused) == (2, 1)


def test_one_address_cannot_use_up_the_places_for_logging_in():
    gate = Gate(Limits(per_address=100, not_logged_in=10))
    assert [gate.enter("a", 0) for _ in range(10)].count(None) == 5
    assert gate.enter("b", 0) is None
    gate.logged_in("a")
    assert gate.enter("a", 0) is None


def test_waiting_earns_more_connects():
    gate = Gate(Limits(per_address=1))
    assert [gate.count_connect("a", 0) is None for _ in range(3)] == [True, True, False]
    assert gate.count_connect("b", 0) is None
    assert gate.count_connect("a", 0.5) is None
