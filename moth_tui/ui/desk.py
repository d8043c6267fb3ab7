"""One player's screen, with no Textual in it: which page is up, and where each key goes."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from msgspec.structs import replace
from textual.geometry import Size

from moth_tui.contract import Link, Notice, Place, Refused, Said
from moth_tui.game import events as ev
from moth_tui.game import legal
from moth_tui.game.phases import Finished, Scoring
from moth_tui.terminal import Terminal
from moth_tui.text import clean
from moth_tui.ui import palette
from moth_tui.ui.feed import Feed, Lingering
from moth_tui.ui.geometry import Geometry, geometry
from moth_tui.ui.keys import meaning
from moth_tui.ui.pages.final import FinalPage
from moth_tui.ui.pages.help import HelpPage
from moth_tui.ui.pages.lobby import LobbyPage
from moth_tui.ui.pages.options import OptionsPage
from moth_tui.ui.pages.page import Page, Scene
from moth_tui.ui.pages.scores import ScoresPage
from moth_tui.ui.pages.table import TablePage
from moth_tui.ui.pages.too_small import too_small
from moth_tui.ui.pages.waiting import WaitingPage
from moth_tui.ui.picture import Picture
from moth_tui.ui.prompt import Prompt
from moth_tui.ui.widgets.bars import Footer, Header
from moth_tui.ui.widgets.log import Line

# A cue takes the keyboard, but not from keys that were already on their way.
_STILL_TYPING_MS = 150
_SAME_BURST_S = 0.15
_RECENT_TYPING_S = 0.5
_PING_STEP_MS = 5
_TOGETHER_S = 0.001
_T = TypeVar("_T")


class Frame(NamedTuple):
    scene: Scene
    terminal: Terminal
    has_cue: bool
    wait: float | None
    """Seconds until the picture changes by itself."""


class Desk:
    def __init__(self, link: Link, terminal: Terminal) -> None:
        self.link = link
        self.feed = Feed()
        self.wants_to_quit = False
        self.now = link.seconds()
        self.overlays: list[Page] = []
        self.prompt: Prompt | None = None
        self._detected = terminal
        self._page: Page = LobbyPage(self)
        self._page_key: object = None
        self._place: Place | None = None
        self._message: Lingering[Line] = Lingering(4.0)
        self._question: tuple[str, Callable[[], None]] | None = None
        self._redraw_at: float | None = None
        self._animation: tuple[float, Callable[[], Scene]] | None = None
        self._last: Frame | None = None
        self._bell = False
        self._ping_ms = 0
        self._header_shown: tuple[object, object, Picture] = None, None, Picture(0, 0)
        self._fits = True

    @property
    def terminal(self) -> Terminal:
        if self.link.account.settings.ascii:
            return self._detected._replace(ascii=True)
        return self._detected

    def close(self) -> None:
        """Pages point back here, and a cycle would outlast the connection."""
        for page in (self._page, *self.overlays):
            vars(page).clear()
        vars(self).clear()

    # For pages.

    def say(self, words: str, tone: int = palette.ALARM) -> None:
        self._message.begin((words, tone), self.link.seconds())

    def ask(self, question: str, on_yes: Callable[[], None]) -> None:
        self._question = question, on_yes

    def open_options(self) -> None:
        self.overlays.append(OptionsPage(self))

    def redraw_at(self, when: float) -> None:
        if self._redraw_at is None or when < self._redraw_at:
            self._redraw_at = when

    def animate_at(self, when: float, panes: Callable[[], Scene]) -> None:
        self._animation = when, panes

    def showing(self, lingering: Lingering[_T]) -> _T | None:
        if lingering.value is None or self.now >= lingering.until:
            return None
        self.redraw_at(lingering.until)
        return lingering.value

    def change_settings(self, **changes: bool) -> None:
        account = self.link.account
        account.save_settings(replace(account.settings, **changes))

    # Input.

    def key(self, name: str, character: str | None, at: float) -> None:
        if name == "ctrl+c":
            self.wants_to_quit = True
        elif self.prompt is None:
            self.click(meaning(name, character), at)
        else:
            self._handle(lambda: self._type(name, character, at))

    def click(self, key: str | None, at: float) -> None:
        if key is not None:
            self._handle(lambda: self._press(key, at))

    def paste(self, text: str) -> None:
        """Only into a prompt: as keys, a paste could play a whole hand."""
        if (prompt := self.prompt) is not None:
            self._handle(lambda: prompt.type(clean(text), self.link.seconds()))

    def _handle(self, action: Callable[[], None]) -> None:
        self.link.touch()
        self._catch_up()
        self._message.end()
        try:
            action()
        except Refused as refusal:
            self.say(str(refusal))

    def _press(self, key: str, at: float) -> None:
        question, self._question = self._question, None
        page = self.overlays[-1] if self.overlays else self._page
        if key == "space" and isinstance(self._page, TablePage):
            self._page.slap(at)
        elif question is not None:
            if key in ("y", "q", "enter"):
                question[1]()
        elif key == "?" and not isinstance(page, HelpPage):
            self.overlays.append(HelpPage(self))
        elif self._fits or key == "q":
            page.press(key, at)

    def _type(self, name: str, character: str | None, at: float) -> None:
        prompt, place = self.prompt, self._place
        assert prompt is not None
        reaction = place.reaction_ms(at) if place is not None and self._has_cue() else None
        if reaction is not None:
            since = at - prompt.typed_at
            is_early = reaction < _STILL_TYPING_MS and since < _RECENT_TYPING_S
            if not (is_early or since < _SAME_BURST_S) or not character:
                if character == " ":
                    self._press("space", at)
                return
        if character == " " and not prompt.expects_space():
            if isinstance(self._page, TablePage):
                self._page.slap(at)
        elif character is not None:
            prompt.type(character, at)
        elif name in ("backspace", "ctrl+h", "ctrl+u"):
            prompt.erase(everything=name == "ctrl+u")
        elif name == "escape":
            self.prompt = None
        elif name == "enter":
            if prompt.draft:
                prompt.submit(prompt.draft)
            prompt.erase(everything=True)
            self.prompt = None

    # Output.

    def take_bell(self) -> bool:
        rings, self._bell = self._bell and self.link.account.settings.bell, False
        return rings

    def frame(self, size: Size) -> Frame:
        self._catch_up()
        self._redraw_at = self._animation = self._last = None
        layout = geometry(size)
        self._fits = layout is not None
        if layout is None:
            return Frame(too_small(size), self.terminal, False, None)
        has_cue = self._has_cue()
        if has_cue:
            self.overlays.clear()
            self._question = None
        page = self.overlays[-1] if self.overlays else self._page
        scene = page.scene(layout)
        scene[Header] = layout.header, self._header(layout)
        scene[Footer] = layout.footer, self._footer(layout, page, has_cue)
        self._last = Frame(scene, self.terminal, has_cue, self._wait())
        return self._last

    def later_frame(self, size: Size) -> Frame:
        """For when only time has passed. If just an animation is due, the rest is not drawn."""
        self.now, last, animation = self.link.seconds(), self._last, self._animation
        is_more_due = self._redraw_at is not None and self._redraw_at <= self.now + _TOGETHER_S
        if last is None or animation is None or is_more_due:
            return self.frame(size)
        self._animation = None
        self._last = Frame(last.scene | animation[1](), last.terminal, last.has_cue, self._wait())
        return self._last

    def _wait(self) -> float | None:
        due = self._redraw_at
        if self._animation is not None and (due is None or self._animation[0] < due):
            due = self._animation[0]
        return None if due is None else max(0.001, due - self.now)

    def _has_cue(self) -> bool:
        view = None if self._place is None else self._place.view
        return view is not None and legal.must_react(view)

    def _header(self, layout: Geometry) -> Picture:
        account, ping = self.link.account, self.link.ping_ms
        if abs(ping - self._ping_ms) >= _PING_STEP_MS or not self._ping_ms:
            self._ping_ms = ping
        # The room is made anew at any change, so its identity says whether the words still hold.
        room = self._place and self._place.room
        shown_for = (
            layout.header,
            self._page,
            id(room),
            self._ping_ms,
            account.name,
            account.guest,
        )
        if shown_for != self._header_shown[0]:
            self._header_shown = shown_for, room, self._draw_header(layout)
        return self._header_shown[2]

    def _draw_header(self, layout: Geometry) -> Picture:
        account = self.link.account
        who = f"{account.name} (guest)" if account.guest else account.name
        # A dead link leaves the last frame on the screen, and this code with it.
        if self._place is not None and self._place.view is not None and self._place.rejoin:
            who = " ".join(self._place.rejoin.split()[-2:])
        where = self._page.title()
        return Header.draw(layout.header.width, where, who, self._ping_ms)

    def _footer(self, layout: Geometry, page: Page, has_cue: bool) -> Picture:
        width = layout.footer.width
        if self._question is not None:
            words = f"{self._question[0]} Enter or y: yes. Any other key: no."
            return Footer.draw_message(width, words, palette.CHOSEN)
        if not has_cue and (message := self.showing(self._message)) is not None:
            return Footer.draw_message(width, *message)
        if self.prompt is not None and not has_cue:
            return Footer.draw_prompt(width, self.prompt.label, self.prompt.draft)
        return Footer.draw(width, page.hints())

    def _catch_up(self) -> None:
        """Follow the hub to the right page, and read its news."""
        self.now = self.link.seconds()
        place = self.link.place
        if place is not self._place:
            self._place, self.feed, self.prompt = place, Feed(), None
            self.overlays.clear()
        self._choose_page(place)
        news = self.link.take_news()
        if not news:
            return
        names = () if place is None else tuple([chair.name for chair in place.room.chairs])
        me = None if place is None else place.seat
        has_game = place is not None and place.view is not None
        for item in news:
            if isinstance(item, Notice) and (place is None or item.urgent):
                self.say(item.text, palette.CHOSEN)
            if isinstance(item, Notice | Said) or has_game:
                self.feed.add(item, names, me, self.now)
            if isinstance(item, ev.TurnBegan) and item.seat == me:
                self._bell = True
            if isinstance(item, ev.TurnBegan | ev.GivingBegan | ev.RoundEnded):
                self._end_refusal()
            elif isinstance(item, ev.GameEnded) and me is not None:
                self._stop_hinting()

    def _choose_page(self, place: Place | None) -> None:
        kind: Callable[[Desk, Place], Page]
        if place is None:
            if self._page_key is not None:
                self._page, self._page_key, self._question = LobbyPage(self), None, None
            return
        view = place.view
        if view is None:
            kind = WaitingPage
        elif isinstance(view.phase, Finished):
            kind = FinalPage
        elif isinstance(view.phase, Scoring):
            kind = ScoresPage
        else:
            kind = TablePage
        key = (kind, place, place.room.game, view and view.round, place.seat if view else None)
        if key != self._page_key:
            if kind is TablePage and view is not None and place.room.coaching is None:
                self._bell |= view.round == 1 and view.seat is not None
                if view.round == 1 and place.rejoin:
                    self.feed.add(Notice(f"If you drop out: {place.rejoin}"), (), None, self.now)
            self._page, self._page_key = kind(self, place), key

    def _end_refusal(self) -> None:
        """Once the game has moved on, it would only hide the key hints."""
        view, message = self._place.view if self._place else None, self._message.value
        is_awaited = view is not None and legal.default_move(view) is not None
        if is_awaited and message is not None and message[1] == palette.ALARM:
            self._message.end()

    def _stop_hinting(self) -> None:
        if self.link.account.settings.hints:
            with suppress(Refused):
                self.change_settings(hints=False, tutorial_offered=True)
