"""The leaderboard, and the player's own profile."""

from collections.abc import Callable, Sequence
from functools import partial

from moth_tui.ui.art import inks
from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.pages.menu import Item, Menu, heading
from moth_tui.ui.pages.page import BACK, Host, Page
from moth_tui.ui.prompt import Prompt
from moth_tui.ui.widgets.footer import Hint
from moth_tui.words import text
from moth_tui.words.leaderboard import HEADINGS, figures, standing_line
from moth_tui.words.sentences import plural

_WIDTH = 58
_SPARKS = "▁▂▃▅▆▇"


class LeaderboardPage(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._board = host.session.account.leaderboard()
        self._tabs = Menu("left", "right")

    def hints(self) -> tuple[Hint, ...]:
        return Hint("←→", "this week or all time", "right"), BACK

    def press(self, key: str, at: float) -> None:
        if key == "enter":
            self.close()
        elif not self._tabs.press(key, _PERIODS):
            super().press(key, at)

    def draw(self, picture: Picture) -> None:
        left = (picture.width - _WIDTH) // 2
        heading(picture, left, 1, _WIDTH, "Leaderboard")
        self._tabs.draw_buttons(picture, 2, _PERIODS)
        picture.put(left + 15, 3, HEADINGS, inks.MUTED)
        standings = self._board.all_time if self._tabs.cursor else self._board.week
        for rank, standing in enumerate(standings[: picture.height - 5], 1):
            tone = inks.ACCENT if standing.name == self.host.session.account.name else inks.TEXT
            picture.put(left, 3 + rank, standing_line(rank, standing), tone)
        if not standings:
            picture.centre(5, "No games yet. Play one with an SSH key!", inks.MUTED)
        note = "Slaps in ms. Only games with other people move a rating."
        picture.centre(picture.height - 1, note, inks.MUTED)


_PERIODS = (Item("This week", lambda: None), Item("All time", lambda: None))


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
        left, profile, y = (picture.width - _WIDTH) // 2, self._profile, int(picture.height > 20)
        heading(picture, left, y, _WIDTH, self._account.name)
        if profile is None:
            note = "You are a guest, so nothing is remembered. Connect with an SSH key to have a "
            note += "rating and to keep your name; ssh-keygen makes one."
            picture.lines(left + 2, y + 2, text.wrap(note, _WIDTH - 2), inks.MUTED)
        else:
            picture.right(left + _WIDTH, y, f" {plural(profile.keys, 'key')}", inks.MUTED)
            picture.put(left + 15, y + 1, HEADINGS, inks.MUTED)
            picture.put(left + 2, y + 2, f"{'This week':<13}{figures(profile.week)}")
            picture.put(left + 2, y + 3, f"{'All time':<13}{figures(profile.all_time)}")
            _draw_trend(picture, left + 2, y + 5, "Rating", profile.rating_trend)
            _draw_trend(picture, left + 2, y + 6, "Slap, ms", profile.slap_trend_ms)
        items = self._items()
        self._menu.draw_list(picture, left, range(y + 8, y + 13), 34, items)
        picture.put(left + 2, y + 14, self._menu.chosen(items).note, inks.MUTED)
        if self._link_code:
            picture.put(left + 2, y + 15, f"Link code: {self._link_code}", inks.GOOD)
            how = "Enter it in Profile on the other machine, within 10 min."
            picture.put(left + 2, y + 16, how, inks.GOOD)

    def _items(self) -> list[Item]:
        account = self._account
        items = [Item("Change my name", partial(self._ask, "New name:", account.rename))]
        if not account.guest:
            enter_code = partial(self._ask, "Link code:", account.link_key)
            delete = partial(self.host.bottom_line.ask, "Delete it for good?", self._delete)
            items += [
                Item("Link another machine", self._get_code, "Shows a one-time code."),
                Item("Enter a link code", enter_code, "This key becomes that player."),
                Item("Delete my record", delete, "Your name, your keys and your results."),
            ]
        return [*items, Item("Back", self.close)]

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


def _draw_trend(picture: Picture, x: int, y: int, label: str, values: Sequence[int]) -> None:
    x = picture.put(x, y, f"{label:<14}")
    if not values:
        picture.put(x, y, "no trend yet", inks.MUTED)
        return
    values = values[-24:]
    low, spread = min(values), max(values) - min(values) or 1
    sparks = "".join(_SPARKS[(value - low) * (len(_SPARKS) - 1) // spread] for value in values)
    ends = f" {values[0]} → {values[-1]}"
    picture.spans(x, y, ((sparks, inks.CHAT), (ends, inks.MUTED)))
