"""What each insect does, beside a table that has the room for it."""

from textual.geometry import Size

from moth_tui.contract.terminal import Terminal
from moth_tui.game.cards import Card, Kind
from moth_tui.language import Phrase, trn
from moth_tui.ui.art import inks
from moth_tui.ui.art.card_sprites import INSECTS, card_colours
from moth_tui.ui.art.cards import card_ink
from moth_tui.ui.art.drawing import drawn
from moth_tui.ui.canvas.picture import Picture, shared
from moth_tui.words import text
from moth_tui.words.sentences import kind_name

_EFFECTS = {
    # Translators: what an insect does, in at most 18 cells.
    Kind.SPIDER: Phrase("give a card away"),
    # Translators: what an insect does, in at most 18 cells.
    Kind.MOSQUITO: Phrase("the others slap"),
    # Translators: what an insect does, in at most 18 cells.
    Kind.COCKROACH: Phrase("race to match it"),
    # Translators: what an insect does, in at most 18 cells.
    Kind.ANT: Phrase("the others draw"),
    # Translators: what an insect does, in at most 18 cells.
    Kind.MOTH: Phrase("only sneaks away"),
}


@shared(16, has_words=True)
def legend(size: Size, terminal: Terminal) -> Picture:
    picture, is_tall = Picture(*size), size.height > 4 * len(_EFFECTS)
    for row, (kind, effect) in enumerate(_EFFECTS.items()):
        card = Card(1, kind)
        if is_tall:
            (tint, ground), y = card_colours(card), 1 + 4 * row
            picture.fill(2, y, 9, 3, card_ink(card))
            picture.paste(3, y, drawn(INSECTS[kind][0], terminal, ground, tint))
            x = picture.put(13, y, kind_name(kind).capitalize(), inks.STRONG)
            cost = trn("{count} point if kept", "{count} points if kept", card.cost)
            picture.put(x + 2, y, cost, inks.MUTED)
            picture.put(13, y + 1, effect())
        else:
            name = text.pad(kind_name(kind), 10)
            picture.spans(1, 1 + row, ((f" {name}", card_ink(card)), (f" {effect()}", inks.MUTED)))
    return picture
