"""The other tests read their durations from `Options`; this one holds those to the rules page."""

import re
from pathlib import Path

from msgspec.structs import asdict

from tests.game.harness import OPTIONS

RULES_PAGE = Path(__file__).parents[2] / "docs" / "rules.md"


def test_the_rules_page_lists_every_duration_with_its_default():
    rows = re.findall(r"^\| `(\w+_ms)` \| (\d+) \|", RULES_PAGE.read_text("utf-8"), re.MULTILINE)
    durations = {name: value for name, value in asdict(OPTIONS).items() if name.endswith("_ms")}
    assert {name: int(value) for name, value in rows} == durations
