from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from textual import events

from moth_tui.contract.notices import Notice, Topic
from server.fronts.keyboard import Keyboard
from server.limits import Limits, Rate
from tests.support.clock import FakeClock

START, END = b"\x1b[200~", b"\x1b[201~"
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)


class Typist:
    def __init__(self, **limits):
        self.clock = FakeClock()
        self.messages, self.warnings = [], []
        self.keyboard = Keyboard(
            self.clock, Limits(**limits), self.messages.append, self.warnings.append
        )

    def send(self, *packets, gap=0.1):
        for packet in packets:
            self.keyboard.receive(packet, self.clock.now())
            self.clock.advance(gap)
        return self

    def settled(self):
        """Keys by name, and pastes as a tuple of their text."""
        self.clock.advance(5)
        return [
            (m.text,) if isinstance(m, events.Paste) else getattr(m, "key", "mouse")
            for m in self.messages
        ]


def cut(data, places):
    edges = sorted({0, len(data), *(place % (len(data) + 1) for place in places)})
    return [data[start:end] for start, end in pairwise(edges)]


@pytest.mark.parametrize(
    ("packets", "keys"),
    [
        ([b"\x1b", b"[", b"A"], ["up"]),
        ([b"\x1bO", b"B"], ["down"]),
        ([b"\x1b[2", b"~"], ["insert"]),
        ([b"\x1b"], ["escape"]),
        ([b"\x1b\x1b"], ["escape", "escape"]),
        ([b"\x1bb", b"\x1b\x7f"], ["alt+b", "alt+backspace"]),
        ([b"x" * 31 + b"\x1bb"], [*"x" * 31, "alt+b"]),
        ([b"\x1b", b"b"], ["escape", "b"]),
        ([b"\n", b"\r\n", b"\r", b"\n", b"\r\r"], ["enter"] * 5),
        ([b"\x1b[20"], []),
        ([b"\xc3", b"\xa9"], ["é"]),
        ([START + b"qy\r" + END], [("qy\r",)]),
        ([b"\x1b[20", b"0~qy\x1b[2", b"01~s"], [("qy",), "s"]),
        ([b"a" + START + b"b" + END + b"c"], ["a", ("b",), "c"]),
    ],
)
def test_what_packets_mean(packets, keys):
    assert Typist().send(*packets).settled() == keys


def test_a_lone_escape_does_not_swallow_a_later_key():
    assert Typist().send(b"\x1b", b"O", gap=1).settled() == ["escape", "O"]


@pytest.mark.parametrize("bad", [b"\xff", b"\xe2\x82", b"\xc0\x80", b"\xed\xa0\x80"])
def test_the_key_after_bad_utf_8_works(bad):
    assert Typist().send(bad, b"\x1b[A").settled()[-1] == "up"


@pytest.mark.parametrize(
    "odd", [b"\x1b[99999999999u", b"\x1b[1114112u", b"\x1b[55296u", b"\x1b[;u", b"\x1b[97;0:u"]
)
def test_the_key_after_an_odd_kitty_sequence_works(odd):
    keys = Typist().send(odd, b"s").settled()
    assert keys[-1] == "s"
    assert len(keys) <= 2


def test_an_in_band_resize_is_ignored():
    assert Typist().send(b"\x1b[48;10000;10000;1;1t", b"s").settled() == ["s"]


def test_a_paste_whose_end_never_comes_does_not_swallow_later_keys():
    assert Typist().send(START + b"lost\x1b[2", b"s", gap=2).settled() == ["s"]


def test_the_paste_limit_is_exact_even_when_the_end_is_split():
    fits = Typist(paste_bytes=4).send(START + "éé".encode() + END[:5], END[5:])
    assert (fits.settled(), fits.warnings) == ([("éé",)], [])
    over = Typist(paste_bytes=4).send(START + "ééx".encode(), b"y" + END + b"s")
    assert (over.settled(), over.warnings) == (["s"], [Notice(Topic.PASTE_TOO_LONG, 4)])


def test_a_burst_is_parsed_in_slices_and_stamped_as_it_arrived():
    typist = Typist()
    at = typist.clock.now()
    typist.keyboard.receive(b"x" * 1000 + START + b"y" + END, at)
    assert 0 < len(typist.messages) <= 64
    assert typist.settled() == [*"x" * 1000, ("y",)]
    assert {message.time for message in typist.messages} == {at}


def test_a_held_key_is_never_dropped():
    typist = Typist().send(*[b"\x1b[C"] * 2000, gap=1 / 60)
    assert (typist.settled(), typist.warnings) == (["right"] * 2000, [])


def test_a_flood_is_dropped_with_one_warning():
    typist = Typist(input_bytes=Rate(10, 0)).send(*[b"x"] * 50, gap=0.001)
    assert (len(typist.settled()), len(typist.warnings)) == (10, 1)


def test_nothing_is_delivered_after_closing():
    typist = Typist().send(b"\x1b")
    typist.keyboard.close()
    assert typist.settled() == []


MEANINGS = {
    b"s": "s",
    b"\r": "enter",
    b"\x1b[A": "up",
    b"\x1bOD": "left",
    b"\x1b[<0;3;4M": "mouse",
    "蛾".encode(): "蛾",
    START + "a é\r".encode() + END: ("a é\r",),
}


@seeded
@given(st.lists(st.sampled_from(list(MEANINGS))), st.lists(st.integers(0, 200)))
def test_where_packets_are_cut_changes_nothing(typed, places):
    typist = Typist().send(*cut(b"".join(typed), places))
    assert typist.settled() == [MEANINGS[item] for item in typed]


PIECES = st.sampled_from(
    [
        START,
        END,
        b"\x1b",
        b"\x1b[",
        b"\x1b[<",
        b"\x1b[M",
        b"\x1b[48;",
        b"9999999",
        *cut(b";:u~tM1", range(7)),
    ]
)
NOISE = st.lists(PIECES | st.binary(max_size=8), max_size=12).map(b"".join)


@seeded
@given(st.lists(st.tuples(NOISE, st.sampled_from([0, 0.01, 0.3, 2])), max_size=8))
def test_after_arbitrary_bytes_the_next_key_works(packets):
    typist = Typist(paste_bytes=16)
    for packet, gap in packets:
        typist.send(packet, gap=gap)
    pastes = [item[0] for item in typist.settled() if isinstance(item, tuple)]
    assert all(len(paste.encode()) <= 16 for paste in pastes)
    assert not any(isinstance(message, events.Resize) for message in typist.messages)
    assert typist.send(b"\x1b[A").settled()[-1] == "up"
