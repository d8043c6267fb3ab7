"""The check that `make lint` runs."""

import pytest
from babel.messages import Catalog

from tests.catalogues import faults, unextractable

CARDS = "{count} card for {name}", "{count} cards for {name}"


def catalog(messages, fuzzy=False):
    made = Catalog(locale="de")
    for english, translated in messages.items():
        made.add(english, translated, flags=["fuzzy"] if fuzzy else [])
    return made


SOURCE = catalog({"{name} left": "", CARDS: ("", "")})
RIGHT = {"{name} left": "{name} ist weg", CARDS: ("eine Karte für {name}", "{count} für {name}")}


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({}, None),
        ({"{name} left": ""}, "missing"),
        ({CARDS: ("eine Karte für {name}", "")}, "missing"),
        ({"Gone from the source": "Fort"}, "stale"),
        ({"{name} left": "{Name} ist weg"}, "wrong placeholder"),
        ({"{name} left": "jemand ist weg"}, "wrong placeholder"),
        ({"{name} left": "{name.__class__} ist weg"}, "wrong placeholder"),
        ({"{name} left": "{name ist weg"}, "wrong placeholder"),
    ],
)
def test_each_kind_of_fault_is_found(change, fault):
    found = [line.partition(":")[0] for line in faults(catalog(RIGHT | change), SOURCE)]
    assert found == ([fault] if fault else [])


def test_a_fuzzy_message_is_missing():
    assert len(list(faults(catalog(RIGHT, fuzzy=True), SOURCE))) == 2


def test_a_message_that_is_no_literal_is_found():
    source = 'tr("{a}", a=f"{b}")\ntr(f"{a} left")\ntrc("button", word)\nPhrase("a" + b)'
    assert sorted(unextractable(source)) == [2, 3, 4]
