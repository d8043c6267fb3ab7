import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moth_tui.protocol import moves
from moth_tui.protocol.lines import LINE_BYTES, BadLine, LineSplitter, decode
from moth_tui.protocol.schema import schema_text
from tests.support.programs import DOCS

WAIT = b'{"move": "wait"}'


@pytest.mark.parametrize("size", [1, 7, 500, 10_000])
def test_lines_are_the_same_however_the_bytes_are_cut(size):
    data = WAIT + b"\r\n\n  \n" + b"x" * 5000 + b"\n" + WAIT + b"\r" + WAIT
    splitter = LineSplitter()
    first, long, last = (
        line for i in range(0, len(data), size) for line in splitter.feed(data[i : i + size])
    )
    assert first == last == WAIT
    assert len(long) > LINE_BYTES


def test_an_endless_line_is_refused_at_once_and_only_once():
    splitter = LineSplitter()
    assert [len(splitter.feed(b"x" * 2000)) for _ in range(3)] == [1, 0, 0]
    assert splitter.feed(b"x\n" + WAIT + b"\n") == [WAIT]


@pytest.mark.parametrize(
    "line", [b"\xef\xbb\xbf" + WAIT, b'{"why": [1], "move": "wait"}', WAIT.ljust(LINE_BYTES)]
)
def test_a_mark_spaces_and_other_fields_are_ignored(line):
    assert decode(line) == moves.Wait()


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        (WAIT.ljust(LINE_BYTES + 1), "too_long", "1024 bytes"),
        (b"thinking \x1b[2J...", "not_json", "not JSON: thinking [2J..."),
        (b"{'move': 'wait'}", "not_json", "not JSON"),
        (b'{"move": "\xff"}', "not_json", "not JSON"),
        (b'{"a":' + b"[" * 1010, "not_json", "not JSON"),
        (b"[]", "not_a_move", "object"),
        (b'{"move": "win"}', "not_a_move", "'win'"),
        (b'{"move": "aim"}', "not_a_move", "`seat`"),
        (b'{"move": "sneak", "card": {"number": 1, "kind": "bee"}}', "not_a_move", "card.kind"),
    ],
)
def test_a_bad_line_is_told_why(line, code, words):
    with pytest.raises(BadLine) as caught:
        decode(line)
    assert caught.value.error.code == code
    assert words in caught.value.error.message


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.integers(0, 30), st.binary(min_size=1, max_size=6))
def test_a_damaged_line_is_a_move_or_a_bad_line(at, damage):
    line = b'{"move":"aim","seat":1,"x":"y"}'
    try:
        assert isinstance(decode(line[:at] + damage + line[at:]), moves.Aim)
    except BadLine as bad:
        assert bad.error.message.isprintable()


def test_the_published_schema_is_that_of_the_types():
    """A difference is a change to a stable surface: it may add, but not rename or remove."""
    assert (DOCS / "programs.schema.json").read_text() == schema_text()
