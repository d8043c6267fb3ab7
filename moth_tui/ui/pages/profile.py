"""The player's own profile: their face, figures and trends, their name and their devices."""

from contextlib import suppress
from functools import partial

from moth_tui.bots.rivals import RIVALS
from moth_tui.contract.notices import Refused
from moth_tui.contract.records import Look, Profile, Standing
from moth_tui.ui.art import inks
from moth_tui.ui.art.faces import avatar
from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.pages.choice import menu_hints
from moth_tui.ui.pages.link import LinkCodePage
from moth_tui.ui.pages.look import LookPage
from moth_tui.ui.pages.name_offer import ask_link_code, ask_name
from moth_tui.ui.pages.page import Host, Page
from moth_tui.ui.pages.parts.area import Area, Zoom
from moth_tui.ui.pages.parts.menu import Item, Menu
from moth_tui.ui.pages.parts.titles import take_title
from moth_tui.ui.pages.parts.trends import draw_bars, draw_marks
from moth_tui.ui.widgets.footer import Hint
from moth_tui.words.account import DELETED, beaten_line, why_no_record
from moth_tui.words.sentences import plural

_MENU_WIDTHS = (20, 28, 34, 44)
_FIGURES = (
    "Rating",
    "Games",
    "Wins",
    "Moths smuggled",
    "Right accusations",
    "Best slap",
    "Median slap",
)
_LABEL_WIDTH = max(map(len, _FIGURES))
_PERIOD_WIDTH = 10


class ProfilePage(Page):
    closes_on_deal = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._account = host.session.account
        self._menu = Menu()
        self._wants_trends = False
        """An upright phone has room for the figures or for the trends."""
        self._read_profile()

    def hints(self) -> tuple[Hint, ...]:
        return menu_hints(self.host)

    def press(self, key: str, at: float) -> None:
        if not self._menu.press(key, self._items()):
            super().press(key, at)

    def draw(self, picture: Picture) -> None:
        # The question of a merge is answered on a page of its own, which then closes.
        if self._may_merge and self._account.link_question is None:
            with suppress(Refused):
                self._read_profile()
        area, items = Area.of(picture, self.host.terminal), self._items()
        take_title(
            area, self._account.name, avatar(self.host.settings.look, self._account.name).tint
        )
        if not area.terminal.is_touch:
            area.take_bottom(1).put(0, 0, self._menu.chosen(items).note, inks.MUTED)
        if self.host.is_portrait:
            rows = max(2, area.button_rows) * ((len(items) + 1) // 2)
            self._menu.draw_grid(area.take_bottom(rows), items)
        else:
            menu = area.take_left(_MENU_WIDTHS[area.zoom])
            self._menu.draw_list(menu.panel("Profile", is_focused=True), items)
        frame_rows = area.height - area.inside.height
        if not (self.host.is_portrait and self._wants_trends and self._profile):
            self._draw_card(area.take_top(frame_rows + 1 + len(_FIGURES)))
        if (profile := self._profile) is not None:
            _take_rivals(area, profile.rivals_beaten)
            rating, slaps = area.columns(2)
            draw_marks(rating, "Rating by game", profile.rating_trend)
            draw_bars(slaps, "Slap by game, ms", profile.slap_trend_ms)

    def _draw_card(self, area: Area) -> None:
        account, profile = self._account, self._profile
        area = area.panel(account.name, plural(profile.keys, "device") if profile else "guest")
        figures_width = _LABEL_WIDTH + 2 * _PERIOD_WIDTH
        face_width = 18 if area.zoom >= Zoom.LARGE else 7
        if area.width > figures_width + face_width:
            gap = min(4, area.width - figures_width - face_width)
            area = area.middle(face_width + gap + figures_width, area.height)
            drawn = avatar(self.host.settings.look, account.name)
            area.take_left(face_width, gap).sprite(drawn.face, drawn.tint)
        if profile is None:
            area.write(why_no_record(account.has_key), inks.MUTED)
        else:
            _draw_figures(area, profile)

    def _items(self) -> list[Item]:
        host, account, refresh = self.host, self._account, self._read_profile

        def page(kind: type[Page]) -> None:
            host.open(kind(host))

        items = [
            Item("Change my name", partial(ask_name, host, refresh), "Your results stay yours."),
            Item("Change my face", partial(page, LookPage), "And your colour."),
        ]
        if not account.guest:
            note = "Shows a code for your other one."
            items.append(Item("Link a device", partial(page, LinkCodePage), note))
        if account.has_key:
            note = "One from your other device."
            items.append(Item("Enter link code", partial(ask_link_code, host, refresh), note))
        if not account.guest and host.is_portrait:
            items.append(Item("Show figures" if self._wants_trends else "Show trends", self._flip))
        if not account.guest and host.session.room is None:
            note = "Your name, devices and results."
            items.append(Item("Delete my record", self._ask_to_delete, note))
        return items if host.has_buttons else [*items, Item("Back", self.close)]

    def _flip(self) -> None:
        self._wants_trends = not self._wants_trends

    def _read_profile(self) -> None:
        self._profile = self._account.profile()
        self._may_merge = self._account.link_question is not None

    def _ask_to_delete(self) -> None:
        self.host.bottom_line.prompt = None
        self.host.bottom_line.ask("Delete it for good?", self._delete)

    def _delete(self) -> None:
        self._account.delete()
        self._profile, self._menu.cursor = None, 0
        self.host.bottom_line.announce(DELETED.format(name=self._account.name))


def _take_rivals(area: Area, beaten: tuple[str, ...]) -> None:
    """Their faces where there is room, and otherwise their names."""
    if area.zoom < Zoom.LARGE:
        area.write(beaten_line(beaten), inks.GOOD if beaten else inks.MUTED)
        return
    shelf = area.take_top(7).panel("Rivals beaten", f"{len(beaten)} of {len(RIVALS)}")
    for rival, place in zip(RIVALS, shelf.columns(len(RIVALS)), strict=True):
        if rival.key in beaten:
            drawn = avatar(Look(rival.key), rival.name)
            place.take_bottom(1).centre(0, rival.name, inks.GOOD)
            place.sprite(drawn.face, drawn.tint)
        else:
            place.centre(place.height // 2, "?", inks.MUTED)


def _draw_figures(area: Area, profile: Profile) -> None:
    area.take_left(_LABEL_WIDTH, 0).lines([[(label, inks.MUTED)] for label in ("", *_FIGURES)])
    periods = ("This week", profile.week), ("All time", profile.all_time)
    for (title, standing), column in zip(periods, area.columns(2, 0), strict=True):
        column.right(0, title, inks.MUTED)
        for y, figure in enumerate(_figures(standing), 1):
            column.right(y, figure, inks.STRONG)


def _figures(standing: Standing) -> list[str]:
    counts = standing.rating, standing.games, standing.wins, standing.moths_smuggled
    slaps = standing.best_slap_ms, standing.median_slap_ms
    return [
        *map(str, counts),
        "-" if standing.catch_rate is None else f"{standing.catch_rate:.0%}",
        *("-" if ms is None else f"{ms} ms" for ms in slaps),
    ]
