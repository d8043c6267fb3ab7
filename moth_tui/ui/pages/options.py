"""The player's own options; at a table also muting, and the lines to invite and to rejoin."""

from functools import partial

from textual.geometry import Size

from moth_tui.contract.room import Stage
from moth_tui.game.cards import Card, Kind
from moth_tui.ui.art import inks
from moth_tui.ui.art.cards import face
from moth_tui.ui.art.guard import GUARD, Mood
from moth_tui.ui.art.roles import Role
from moth_tui.ui.art.themes import THEMES, theme_named
from moth_tui.ui.canvas.palette import ink
from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.geometry import THUMB
from moth_tui.ui.keys import TAUNT_KEYS
from moth_tui.ui.pages.page import BACK, Host, Page
from moth_tui.ui.pages.parts.area import Area, Zoom
from moth_tui.ui.pages.parts.invite import invite_lines, take_lines
from moth_tui.ui.pages.parts.menu import Item, Menu, following, on_off
from moth_tui.ui.pages.parts.titles import take_title
from moth_tui.ui.widgets.footer import Hint
from moth_tui.words.invitations import rejoin_line

_LINES_OF_CHAT = 16
_MENU_WIDTHS = (24, 28, 34, 44)
_SAMPLE_CARDS = (
    Card(3),
    Card(5, Kind.MOTH),
    Card(2, Kind.SPIDER),
    Card(4, Kind.ANT),
    Card(1, Kind.MOSQUITO),
    Card(2, Kind.COCKROACH),
)
_SAMPLE_WORDS = (
    (" Ready ", inks.TO_ACT),
    (" Alarm ", inks.ALARM),
    (" got away ", inks.GOOD),
    (" caught ", inks.BAD),
    (" chat ", inks.CHAT),
)
_CARD_SIZES = (Size(19, 11), Size(13, 8), Size(9, 6), Size(9, 5))


class OptionsPage(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._menu = Menu()
        # Fixed on opening, so that the row under the cursor cannot become someone else.
        self._people = self._people_here()

    def hints(self) -> tuple[Hint, ...]:
        if self.host.terminal.is_touch:
            return (BACK,)
        theme = () if self.host.is_portrait else (Hint("←→", "theme"),)
        return Hint("↑↓", "choose"), Hint("Enter", "change", "enter"), *theme, BACK

    def press(self, key: str, at: float) -> None:
        if key == "m":
            self.close()
        elif key in ("left", "right"):
            self._change_theme(1 if key == "right" else -1)
        elif key.startswith("theme:"):
            self.host.change_settings(theme=key.removeprefix("theme:"))
        elif not self._menu.press(key, self._items()):
            super().press(key, at)

    def draw(self, picture: Picture) -> None:
        area, items = Area.of(picture, self.host.terminal), self._items()
        take_title(area, "Options")
        self._take_ways_in(area)
        note = self._menu.chosen(items).note
        if self.host.has_buttons:
            area = area.heading("Options")
            area.take_bottom(2).write(note, inks.MUTED)
            menu_rows = THUMB.height * ((len(items) + 1) // 2)
            if area.height - menu_rows >= _CARD_SIZES[-1].height:
                self._draw_sample(area.take_bottom(area.height - menu_rows))
            self._menu.draw_grid(area, items)
            return
        area.take_bottom(1).put(1, 0, note, inks.MUTED)
        side = area.take_left(_MENU_WIDTHS[area.zoom])
        if area.zoom >= Zoom.LARGE:
            _draw_taunts(side.take_bottom(len(TAUNT_KEYS) + 2))
        else:
            _draw_taunts(area.take_bottom(5 if area.zoom else 6))
        self._menu.draw_list(side.panel("Options", is_focused=True), items)
        if area.zoom is Zoom.SMALL:
            self._draw_sample(area.panel("Theme"))
        else:
            self._draw_preview(area.panel("Theme"))

    def _take_ways_in(self, area: Area) -> None:
        room = self.host.session.room
        if room is not None and room.info.stage is not Stage.TUTORIAL:
            take_lines(area, "Invite", invite_lines(room.info.invitation, room.info.code))
            if way_back := rejoin_line(room.info.invitation, room.rejoin_code):
                take_lines(area, "If you drop out", [way_back])

    def _draw_preview(self, area: Area) -> None:
        current = theme_named(self.host.settings.theme)
        tabs = area.take_top(1).middle(sum(len(theme.title) + 2 for theme in THEMES), 1)
        for theme in THEMES:
            tab = tabs.take_left(len(theme.title) + 2, 0)
            tab.put(0, 0, f" {theme.title} ", inks.CHOSEN if theme is current else inks.MUTED)
            tab.spot(f"theme:{theme.name}")
        if area.height > 8:
            area.take_top(1)
        self._draw_sample(area)

    def _draw_sample(self, area: Area) -> None:
        """A corner of the table, since the rest of the screen already shows the theme."""
        area.fill(ink(Role.TEXT, Role.FELT))
        area = area.middle(area.width - 2, 24)
        needed = sum(len(sample) + 1 for sample, _ in _SAMPLE_WORDS) - 1
        if area.height > 6 and area.width >= needed:
            words = area.take_bottom(2).middle(needed, 1)
            for sample, tone in _SAMPLE_WORDS:
                words.take_left(len(sample)).put(0, 0, sample, tone)
        if area.height >= 16:
            moods = area.take_top(area.height // 2 - 1).middle(88, area.height)
            for place, mood in zip(moods.columns(len(Mood)), Mood, strict=True):
                place.sprite(GUARD[mood], ground=Role.FELT)
        fits = (s for s in _CARD_SIZES if s.height <= area.height and 5 * s.width <= area.width)
        size = next(fits, _CARD_SIZES[-1])
        if size.height <= area.height:
            cards = _SAMPLE_CARDS[: (area.width + 1) // (size.width + 1)]
            row = area.middle(len(cards) * (size.width + 1) - 1, size.height)
            for card in cards:
                row.take_left(size.width).paste(face(card, size, area.terminal))

    def _people_here(self) -> list[str]:
        session = self.host.session
        if (room := session.room) is None:
            return []
        seats = room.info.seats if session.table is None else session.table.info.seats
        names = [label.name for label in seats if not label.level]
        names += [said.name for said in room.chat[-_LINES_OF_CHAT:]]
        return [name for name in dict.fromkeys(names) if name != session.account.name]

    def _change_theme(self, step: int = 1) -> None:
        current = theme_named(self.host.settings.theme)
        self.host.change_settings(theme=following(THEMES, current, step).name)

    def _items(self) -> list[Item]:
        session, change = self.host.session, self.host.change_settings
        settings = self.host.settings
        theme = theme_named(settings.theme)
        items = [
            Item(f"Theme: {theme.title}", self._change_theme, theme.note),
            Item(
                f"ASCII only: {on_off(settings.ascii)}",
                partial(change, ascii=not settings.ascii),
                "For a font that breaks the cards' borders.",
            ),
            Item(
                f"Motion: {'reduced' if settings.reduced_motion else 'full'}",
                partial(change, reduced_motion=not settings.reduced_motion),
                "With reduced motion, nothing slides, sweeps or flashes.",
            ),
            Item(
                f"Bell: {on_off(settings.bell)}",
                partial(change, bell=not settings.bell),
                "Rings when a game starts, and when you are to play.",
            ),
            Item(
                f"Hints: {on_off(settings.hints)}",
                partial(change, hints=not settings.hints),
                "Advice in the Guard Bug's banner.",
            ),
        ]
        for name in self._people:
            label = f"{'Unmute' if session.is_muted(name) else 'Mute'} {name}"
            items.append(
                Item(label, partial(session.toggle_mute, name), "Hides their chat from you.")
            )
        # In a grid the theme, whose label is the longest, needs the first row to itself.
        if not self.host.has_buttons or len(items) % 2 == 0:
            items.append(Item("Back", self.close))
        return items


def _draw_taunts(area: Area) -> None:
    area = area.panel("Taunts, at a table")
    columns = area.columns(1 if area.height >= len(TAUNT_KEYS) else 2)
    for index, (key, taunt) in enumerate(TAUNT_KEYS.items()):
        y, x = divmod(index, len(columns))
        columns[x].spans(0, y, ((f"{key} ", inks.ACCENT), (taunt, inks.TEXT)))
