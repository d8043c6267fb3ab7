"""The five insect cards, each beside what it does."""

from textual.geometry import Size

from moth_tui.contract.terminal import Terminal
from moth_tui.game.cards import Card, Kind
from moth_tui.language import Phrase, trc
from moth_tui.ui.art import inks
from moth_tui.ui.art.cards import face
from moth_tui.ui.canvas.picture import Picture, shared
from moth_tui.ui.pages.parts.area import Area

_DOES = {
    Kind.SPIDER: Phrase("Give a card to anyone."),
    Kind.MOSQUITO: Phrase("Slap! Slowest gets cards."),
    Kind.COCKROACH: Phrase("Race to throw the same number."),
    Kind.ANT: Phrase("Everyone else draws."),
    Kind.MOTH: Phrase("Worth 10. Sneak it past the Guard."),
}
_CARDS = (Size(19, 11), Size(13, 7), Size(9, 5))
_LEAST_WORDS = 8


def draw_insects(area: Area) -> None:
    area.paste(_insects(area.width, area.height, area.terminal))


@shared(16, has_words=True)
def _insects(width: int, height: int, terminal: Terminal) -> Picture:
    area = Area.of(Picture(width, height), terminal, margin=0)
    room = width // len(_DOES) - _LEAST_WORDS - 2
    size = next((s for s in _CARDS if s.width <= room and s.height <= height), _CARDS[-1])
    titles = {
        Kind.SPIDER: trc("heading", "Spider"),
        Kind.MOSQUITO: trc("heading", "Mosquito"),
        Kind.COCKROACH: trc("heading", "Cockroach"),
        Kind.ANT: trc("heading", "Ant"),
        Kind.MOTH: trc("heading", "Moth"),
    }
    columns = area.middle(width, size.height).columns(len(_DOES))
    for number, (column, kind) in enumerate(zip(columns, _DOES, strict=True), 1):
        column.take_left(size.width).paste(face(Card(number, kind), size, terminal))
        column.take_top(size.height // 4)
        column.write(titles[kind], inks.STRONG)
        column.write(_DOES[kind](), inks.MUTED)
    return area.picture
