"""The player's own cards, fanned out when they are many."""

from typing import NamedTuple

from textual.geometry import Size

from moth_tui.contract.terminal import Terminal
from moth_tui.game.cards import Card, Cards
from moth_tui.ui.art import inks
from moth_tui.ui.art.cards import face
from moth_tui.ui.art.roles import Role
from moth_tui.ui.canvas.palette import ink
from moth_tui.ui.canvas.pane import Pane
from moth_tui.ui.canvas.picture import DASHED, HEAVY, ROUND, Picture, shared
from moth_tui.words import text

_NARROWEST = 2
"""A border and a number."""


class HandFace(NamedTuple):
    cards: Cards
    cursor: int
    usable: frozenset[Card]
    label: str
    """Under each usable card."""
    sneaking: Card | None
    is_lit: bool
    card_size: Size


class HandPane(Pane[HandFace | str]):
    """A spectator is shown a note in place of cards."""

    def draw(self, size: Size, value: HandFace | str) -> Picture:
        return _note(size, value) if isinstance(value, str) else _draw(size, value, self.terminal)


def _draw(size: Size, hand: HandFace, terminal: Terminal) -> Picture:
    picture, card_size = Picture(*size), hand.card_size
    good, bad, lamp = inks.GOOD, inks.BAD, inks.ACCENT
    if hand.is_lit:
        picture.put(0, 0, " " * size.width, ink(Role.ACCENT, Role.GLOW))
    cards, bottom = hand.cards, size.height - 1
    sneaking = cards.index(hand.sneaking) if hand.sneaking in cards else None
    places = _fan(size.width, card_size.width, len(cards), hand.cursor)
    for index, x, room in places:
        card, is_chosen = cards[index], index == hand.cursor
        frame, y = (HEAVY, 0) if is_chosen else (ROUND, 1)
        if index == sneaking:
            frame, y = DASHED, 2
        picture.paste(x, y, face(card, card_size, terminal, frame, room < card_size.width - 2))
        picture.spot(x, 0, card_size.width, size.height, f"card:{index}")
        if index == sneaking:
            picture.put(x, 1, ("sneaking" if room > 7 else "~" * room).center(room), bad)
        elif card in hand.usable:
            label = hand.label if room > len(hand.label) else "^"
            picture.put(x, bottom, f"{label:^{room}}".rstrip(), good)
        if is_chosen:
            row, marker = (0, "▼") if index == sneaking else (bottom - 1, "▲")
            picture.put(x + room // 2, row, marker, lamp)
    if places and (before := places[0][0]):
        picture.put(1, 0, f"+{before}", lamp)
    if places and (after := len(cards) - 1 - places[-1][0]):
        picture.right(size.width - 1, 0, f"+{after}", lamp)
    return picture


@shared(16)
def _note(size: Size, note: str) -> Picture:
    picture = Picture(*size)
    lines = text.wrap(note, size.width - 8)
    for y, line in enumerate(lines, (size.height - len(lines)) // 2):
        picture.centre(y, line, inks.MUTED)
    return picture


def _fan(width: int, card_width: int, count: int, cursor: int) -> list[tuple[int, int, int]]:
    """Each shown card's index, its column, and how many of its columns stay uncovered."""
    room = width - 1 - card_width
    shown = min(count, room // _NARROWEST + 1)
    first = max(0, min(cursor - shown // 2, count - shown))
    gaps = shown - 1
    step = min(card_width + 1, room // max(1, gaps))
    opening = 0
    if step < card_width - 2:  # Tucked cards make way for the chosen one.
        step = max(_NARROWEST, (room - card_width) // (gaps - 1))
        opening = max(0, min(card_width - step, room - step * gaps))
    margin = (room - step * gaps - opening + 1) // 2
    if step > card_width:
        # Cards keep to fixed places, so that playing one redraws few of the others.
        margin += ((room % step + 1) // 2 - margin) % step
    places, x = [], margin
    for index in range(first, first + shown):
        advance = step + (opening if index == cursor else 0)
        is_last = index == first + shown - 1
        places.append((index, x, card_width if is_last else min(card_width, advance)))
        x += advance
    return places
