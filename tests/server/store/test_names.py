import pytest
from hypothesis import given
from hypothesis import strategies as st

from server.store import fold_name

RUSSIAN = "абвгдежзийклмнопрстуфхцчшщъыьэюя"
GREEK = "αβγδεζηθικλμνξοπρστυφχψω"


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("alice", "ALICE"),
        ("alice", "AIice"),
        ("alice", "a1ice"),
        ("alice", "a|ice"),
        ("alice", "Ａｌｉｃｅ"),
        ("alice", "𝐚𝐥𝐢𝐜𝐞"),
        ("alice", "ᴀʟɪᴄᴇ"),
        ("alice", "Álïçe"),
        ("alice", "\u0430li\u0441\u0435"),
        ("alice", "a.l-i_c e"),
        ("alice", "ali\u200dce\u3164\ufe0f"),
        ("Bob", "B0B"),
        ("BOB", "\u0412\u041e\u0412"),
        ("TOM", "\u03a4\u039f\u039c"),
        ("victor", "\u03bdictor"),
        ("Soren", "Søren"),
        ("Lukasz", "Łukasz"),
        ("strasse", "Straße"),
        ("Ilker", "İlker"),
        ("ОЛЬГА", "ольга"),
        ("ΝΙΚΟΣ", "Νίκος"),
        ("カナ", "ｶﾅ"),
    ],
)
def test_look_alikes_are_one_name(name, twin):
    assert fold_name(name) == fold_name(twin)


@pytest.mark.parametrize(
    "names",
    [
        ("Ann", "Anna", "Ann2", "Ann3"),
        ("李明", "李朋", "王芳"),
        ("かき", "がき", "かぎ"),
        ("राम", "रीमा", "रमा"),
        ("มานี", "มานะ", "ม่านี"),
        ("민수", "민서", "미수"),
        ("علي", "عمر"),
        ("🦋", "🐜"),
        ("---", "..."),
        tuple(RUSSIAN),
        tuple(GREEK),
    ],
)
def test_different_names_stay_different(names):
    assert len({fold_name(name) for name in names}) == len(names)


@given(st.text(RUSSIAN + GREEK) | st.text(st.characters(codec="ascii")))
def test_case_never_matters(name):
    assert fold_name(name.upper()) == fold_name(name.lower())


@given(st.text(min_size=1))
def test_no_name_folds_to_nothing(name):
    assert fold_name(name)
