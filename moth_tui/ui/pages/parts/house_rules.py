"""The house rules of the next deal, each with its sentence."""

from collections.abc import Sequence

from moth_tui.game.house_rules import HouseRule
from moth_tui.language import listed, trc
from moth_tui.ui.art import inks
from moth_tui.ui.pages.parts.area import Area
from moth_tui.words import text


def take_house_rules(area: Area, rules: Sequence[HouseRule], most_rows: int) -> None:
    """At the bottom of the area. Only their titles, if the sentences need more than `most_rows`."""
    if not rules:
        return
    width = area.width
    wrapped = [text.wrap(f"{rule.title}: {rule.sentence}", width) for rule in rules]
    if (rows := 1 + sum(map(len, wrapped))) > most_rows:
        titles = listed([rule.title for rule in rules])
        inside = area.take_bottom(1 + len(text.wrap(titles, width))).heading(
            trc("heading", "House rules")
        )
        inside.write(titles, inks.STRONG)
        return
    inside = area.take_bottom(rows).heading(trc("heading", "House rules"))
    for rule, lines in zip(rules, wrapped, strict=True):
        block = inside.take_top(len(lines))
        block.lines([(line, inks.TEXT)] for line in lines)
        block.put(0, 0, rule.title, inks.STRONG)
