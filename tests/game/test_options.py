"""The other tests read their durations from `Options`; this one holds those to the rules page."""

from pathlib import Path

from msgspec.structs import asdict

from moth_tui.game.cards import Card, Kind
from tests.game.harness import OPTIONS

RULES_PAGE = Path(__file__).parents[2] / "docs" / "rules.md"
MS = {name: value for name, value in asdict(OPTIONS).items() if name.endswith("_ms")}
SECONDS = {name: value / 1000 for name, value in MS.items()}


def rules_say(words):
    return words in " ".join(RULES_PAGE.read_text("utf-8").split())


def test_the_rules_page_gives_the_slips():
    cards = [Card(1, kind) for kind in (Kind.NUMBER, Kind.ANT, Kind.MOTH)]
    for players in (3, 4, 5):
        slips = " | ".join(f"{OPTIONS.slip_ms(card, players) / 1000:.2f} s" for card in cards)
        assert rules_say(f"| {players} | {slips} |")


def test_the_rules_page_gives_every_other_duration():
    allowance_s = OPTIONS.relaxed().allowance_ms / 1000
    phrases = {
        "turn_ms": "{s:g} s for a turn",
        "gift_ms": "{s:g} s for a gift",
        "scores_ms": "scores wait {s:g} s",
        "rustle_ms": "every rustle for {s:g} s",
        "linger_ms": "for {s:g} s afterwards",
        "allowance_ms": f"add {allowance_s:g} s to every slip",
        "keen_ms": f"counts as aiming at {allowance_s + SECONDS['keen_ms']:g} s",
        "swing_ms": "A swing takes {s:g} s",
        "further_ms": "{s:g} s more for each seat",
        "too_late_ms": "Closed up to {s:g} s ago",
        "lag_cap_ms": "never more than {ms} ms",
        "early_ms": "in the {ms} ms before the cue",
        "false_start_ms": "adds {ms} ms to your time",
        "reflex_floor_ms": "quicker than {ms} ms",
        "slap_ms": "slapped, and after {s:g} s",
        "race_slack_ms": "{ms} ms allowed for jitter",
        "race_ms": "jitter, and after {s:g} s",
        "photo_finish_ms": "gap below {ms} ms",
        "rerun_ms": f"a random {{s:g}} to {2 * SECONDS['rerun_ms']:g} s",
    }
    assert set(phrases) == {name for name in MS if not name.endswith("slip_ms")}
    wanted = [phrase.format(s=SECONDS[name], ms=MS[name]) for name, phrase in phrases.items()]
    assert [words for words in wanted if not rules_say(words)] == []
