"""The player's own profile: their face, figures and trends, their name and their keys."""

from collections.abc import Callable, Sequence
from functools import partial

from moth_tui.contract.records import Profile
from moth_tui.ui.art import inks
from moth_tui.ui.art.faces import looks
from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.pages.page import BACK, Host, Page
from moth_tui.ui.pages.parts.area import Area, Zoom
from moth_tui.ui.pages.parts.menu import Item, Menu
from moth_tui.ui.pages.parts.titles import take_title
from moth_tui.ui.prompt import Prompt
from moth_tui.ui.widgets.footer import Hint
from moth_tui.words.leaderboard import HEADINGS, figures
from moth_tui.words.sentences import plural

_GUEST = (
    "You are a guest, so nothing is remembered. Connect with an SSH key to have a rating and to "
    "keep your name; ssh-keygen makes one."
)
_HOW_TO_LINK = "(enter it in Profile on the other machine, within 10 min)"
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_MENU_WIDTHS = (24, 28, 34, 44)
_LABEL_WIDTH = 10
_NARROW_FIGURES = HEADINGS.index(" catch")


class ProfilePage(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._account = host.session.account
        self._profile = self._account.profile()
        self._menu = Menu()
        self._link_code = ""

    def hints(self) -> tuple[Hint, ...]:
        return Hint("↑↓", "choose"), Hint("Enter", "go", "enter"), BACK

    def press(self, key: str, at: float) -> None:
        if not self._menu.press(key, self._items()):
            super().press(key, at)

    def draw(self, picture: Picture) -> None:
        area, items = Area.of(picture, self.host.terminal), self._items()
        take_title(area, self._account.name, looks((self._account.name,))[0].tint)
        self._draw_card(area.take_top((5, 6, 10, 12)[area.zoom]))
        if self._link_code:
            note = f"Link code: {self._link_code} {_HOW_TO_LINK}"
            area.take_bottom(3 if self.host.is_portrait else 2).write(note, inks.GOOD)
        else:
            area.take_bottom(1).put(0, 0, self._menu.chosen(items).note, inks.MUTED)
        if self.host.is_portrait:
            self._menu.draw_grid(area.take_bottom(2 * len(items)), items, 1)
        else:
            menu = area.take_left(_MENU_WIDTHS[area.zoom])
            self._menu.draw_list(menu.panel("Profile", is_focused=True), items)
        if (profile := self._profile) is not None:
            _draw_trend(area.take_top(area.height // 2), "Rating", profile.rating_trend)
            _draw_trend(area, "Slap, ms", profile.slap_trend_ms)

    def _draw_card(self, area: Area) -> None:
        name, profile = self._account.name, self._profile
        area = area.panel(name, plural(profile.keys, "key") if profile else "guest")
        if area.width >= 70:
            (look,), face_width = looks((name,)), 18 if area.zoom >= Zoom.LARGE else 9
            area = area.middle(face_width + 4 + _LABEL_WIDTH + len(HEADINGS), area.height)
            area.take_left(face_width, 4).sprite(look.face, look.tint)
        area = area.middle(area.width, 4)
        area.write(_GUEST, inks.MUTED) if profile is None else _draw_figures(area, profile)

    def _items(self) -> list[Item]:
        account = self._account
        rename = partial(self._ask, "New name:", account.rename)
        items = [Item("Change my name", rename, "Your face and colour come from it.")]
        if not account.guest:
            enter_code = partial(self._ask, "Link code:", account.link_key)
            delete = partial(self.host.bottom_line.ask, "Delete it for good?", self._delete)
            items += [
                Item("Link another machine", self._get_code, "Shows a one-time code."),
                Item("Enter a link code", enter_code, "You become that player here."),
                Item("Delete my record", delete, "Your name, your keys and your results."),
            ]
        return items + [Item("Back", self.close)] * (not self.host.is_portrait)

    def _ask(self, label: str, action: Callable[[str], None]) -> None:
        def submit(typed: str) -> None:
            action(typed)
            self._profile = self._account.profile()

        self.host.bottom_line.prompt = Prompt(label, 24, submit)

    def _get_code(self) -> None:
        self._link_code = self._account.link_code()

    def _delete(self) -> None:
        self._account.delete()
        self._profile, self._link_code = None, ""
        self.host.bottom_line.announce(
            "Your record is gone. You are a guest until you next connect."
        )


def _draw_figures(area: Area, profile: Profile) -> None:
    width = len(HEADINGS) if area.width >= _LABEL_WIDTH + len(HEADINGS) else _NARROW_FIGURES
    area.put(_LABEL_WIDTH, 0, HEADINGS[:width], inks.MUTED)
    for y, (label, period) in enumerate(
        (("This week", profile.week), ("All time", profile.all_time)), 1
    ):
        area.put(0, y, label, inks.MUTED)
        area.put(_LABEL_WIDTH, y, figures(period)[:width], inks.STRONG)


def _draw_trend(area: Area, title: str, values: Sequence[int]) -> None:
    """A bar for each recent game, from the lowest value to the highest."""
    values = values[-area.inside.width :]
    area = area.panel(title, f"{values[0]} → {values[-1]}" if values else "no trend yet")
    if not values:
        return
    low, spread = min(values), max(values) - min(values) or 1
    pitch = max(1, min(12, area.width // len(values)))
    tops = [2 + (value - low) * (8 * area.height - 2) // spread for value in values]
    for row in range(area.height):
        blocks = (_EIGHTHS[max(0, min(8, top - 8 * row))] for top in tops)
        bars = "".join((block * max(1, pitch - 1)).ljust(pitch) for block in blocks)
        area.put(0, area.height - 1 - row, bars, inks.CHAT)
