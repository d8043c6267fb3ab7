"""The awards of a game or a party."""

from collections.abc import Sequence

from moth_tui.game.awards import Award, Cheat
from moth_tui.ui.art import inks
from moth_tui.ui.art.props import TROPHY
from moth_tui.ui.pages.parts.area import Area
from moth_tui.words import text
from moth_tui.words.results import award_words, cheat_sentence

_WIDTH_FOR_TROPHY = 64


def draw_awards(area: Area, awards: Sequence[Award], cheat: Cheat | None) -> None:
    area = area.panel("Awards")
    if area.width >= _WIDTH_FOR_TROPHY and area.height >= TROPHY[0].height:
        area.take_left(TROPHY[area.height >= TROPHY[1].height].width, 2).sprite(TROPHY)
        area = area.middle(area.width, len(awards) + 3)
    worded = [award_words(award) for award in awards]
    column = max((len(words.title) for words in worded), default=0) + 3
    for title, who, deed in worded:
        row = area.take_top(1)
        row.put(0, 0, f"★ {title}", inks.ACCENT)
        x = row.put(column, 0, who, inks.STRONG)
        if x + text.width(deed) + 2 <= row.width:
            row.put(x, 0, f", {deed}", inks.MUTED)
    if cheat is not None:
        boldest = f"Boldest move: {cheat_sentence(cheat)}."
        if len(text.wrap(boldest, area.width)) <= area.height:
            area.write(boldest, inks.MUTED)
    elif not awards:
        area.write("None this time. Cheat more!", inks.MUTED)
