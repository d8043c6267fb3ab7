"""What each insect does, beside a table that has the room for it."""

from textual.geometry import Size

from moth_tui.contract.terminal import Terminal
from moth_tui.game.cards import Card, Kind
from moth_tui.ui.art import inks
from moth_tui.ui.art.card_sprites import INSECTS, card_colours
from moth_tui.ui.art.cards import card_ink
from moth_tui.ui.art.drawing import drawn
from moth_tui.ui.canvas.picture import Picture, shared

_EFFECTS = {
    Kind.SPIDER: "give a card away",
    Kind.MOSQUITO: "the others slap",
    Kind.COCKROACH: "race to match it",
    Kind.ANT: "the others draw",
    Kind.MOTH: "only sneaks away",
}


@shared(16)
def legend(size: Size, terminal: Terminal) -> Picture:
    picture, is_tall = Picture(*size), size.height > 4 * len(_EFFECTS)
    for row, (kind, effect) in enumerate(_EFFECTS.items()):
        card = Card(1, kind)
        if is_tall:
            (tint, ground), y = card_colours(card), 1 + 4 * row
            picture.fill(2, y, 9, 3, card_ink(card))
            picture.paste(3, y, drawn(INSECTS[kind][0], terminal, ground, tint))
            x = picture.put(13, y, kind.capitalize(), inks.STRONG)
            picture.put(x, y, f"  {card.cost} points if kept", inks.MUTED)
            picture.put(13, y + 1, effect)
        else:
            picture.spans(
                1, 1 + row, ((f" {kind:<10}", card_ink(card)), (f" {effect}", inks.MUTED))
            )
    return picture
