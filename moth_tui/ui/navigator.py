"""One player's screen: where each key goes, and what each frame holds. It is the pages' `Host`."""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct
from msgspec.structs import replace
from textual.geometry import Offset, Size

from moth_tui.contract.notices import Notice, Refused
from moth_tui.contract.room import RoomHandle
from moth_tui.contract.session import Session, TableHandle
from moth_tui.contract.terminal import Terminal
from moth_tui.game import events as ev
from moth_tui.game import legal
from moth_tui.game.views import View
from moth_tui.ui.art.inks import palette_for, terminal_for
from moth_tui.ui.bottom_line import BottomLine
from moth_tui.ui.canvas.pane import Scene
from moth_tui.ui.feed import Feed, current
from moth_tui.ui.geometry import geometry
from moth_tui.ui.keys import VI_ARROWS, meaning
from moth_tui.ui.page_choice import PageChoice
from moth_tui.ui.pages.help import HelpPage
from moth_tui.ui.pages.page import Page
from moth_tui.ui.pages.table.controls import has_cue
from moth_tui.ui.pages.table.page import TablePage
from moth_tui.ui.pages.too_small import too_small
from moth_tui.ui.timeline import Timeline
from moth_tui.ui.widgets.bars import Header, Title
from moth_tui.ui.widgets.footer import Footer, caret_of
from moth_tui.words.invitations import rejoin_line
from moth_tui.words.notices import BadInput, notice_text, refusal_text
from moth_tui.words.text import clean

_SLOW_LINK_MS = 250
_LATE_TAP_S = 0.4
_QUESTIONS = ev.TurnBegan, ev.GivingBegan, ev.RoundEnded


class Frame(Struct, frozen=True, gc=False):
    scene: Scene
    has_cue: bool = False
    caret: Offset | None = None
    """Where the next letter of an open prompt goes."""


class Navigator:
    def __init__(self, session: Session, terminal: Terminal) -> None:
        self.session = session
        self.feed = Feed()
        self.wants_to_quit = False
        self.is_portrait = False
        self.congested_until = 0.0
        self.timeline = Timeline(session.seconds())
        self.bottom_line = BottomLine(self.timeline)
        self._overlays: list[Page] = []
        self._account = session.account
        self._detected = terminal
        self._adopt_settings()
        self._choice = PageChoice(self)
        self.view: View | None = None
        self._room: RoomHandle | None = None
        self._table: TableHandle | None = None
        self._bell = False
        self._ping_ms = 0
        self._fits = True
        self._was_cued = False
        self._cue_ended_at = float("-inf")
        self._signals = ""

    @property
    def animates(self) -> bool:
        if not self.session.animates or self.settings.reduced_motion:
            return False
        return self.session.ping_ms < _SLOW_LINK_MS and self.timeline.now >= self.congested_until

    def release(self) -> None:
        """Pages point back here, and a cycle would outlast the connection."""
        for page in (self._choice.page, *self._overlays):
            vars(page).clear()
        vars(self).clear()

    # For pages.

    def open(self, page: Page) -> None:
        self._overlays.append(page)

    def close(self, page: Page) -> None:
        if page in self._overlays:
            self._overlays.remove(page)

    def quit(self) -> None:
        self.wants_to_quit = True

    def copy(self, words: str) -> None:
        self._signals += f"\x1b]52;c;{b64encode(words.encode()).decode()}\a"

    def change_settings(self, **changes: object) -> None:
        self._account.save_settings(replace(self._account.settings, **changes))
        self._adopt_settings()

    # Input.

    def key(self, name: str, character: str | None, at: float) -> None:
        if name == "ctrl+c":
            self.wants_to_quit = True
            return
        with self._input():
            prompt, table = self.bottom_line.prompt, self._table
            reaction = table.reaction_ms(at) if prompt and table and self._has_cue() else None
            if prompt is None:
                self._press(meaning(name, character), at)
            elif prompt.claims(character, at, reaction):
                if not prompt.key(name, character, at):
                    self.bottom_line.prompt = None
            elif character == " " and isinstance(self._choice.page, TablePage):
                self._choice.page.slap(at)

    def click(self, key: str | None, at: float) -> None:
        if key in ("enter", "escape") and self.bottom_line.prompt is not None:
            self.key(key, None, at)
        elif key is not None:
            with self._input():
                # A tap that just misses a cue must not hit the buttons that have taken its place.
                if key == "space" or self.timeline.now >= self._cue_ended_at + _LATE_TAP_S:
                    self._press(key, at)

    def paste(self, text: str) -> None:
        """Only into a prompt: as keys, a paste could play a whole hand."""
        with self._input():
            if self.bottom_line.prompt is not None:
                self.bottom_line.prompt.type(clean(text), self.timeline.now)

    @contextmanager
    def _input(self) -> Iterator[None]:
        self.session.touch()
        self._catch_up()
        self.bottom_line.end_message()
        try:
            yield
        except (Refused, BadInput) as refusal:
            self.bottom_line.refuse(refusal_text(refusal))

    def _press(self, key: str, at: float) -> None:
        page = self._overlays[-1] if self._overlays else self._choice.page
        was_answer = self.bottom_line.answer(key)
        if key == "space" and isinstance(self._choice.page, TablePage):
            self._choice.page.slap(at)
        elif was_answer:
            pass
        elif key == "?" and not isinstance(page, HelpPage):
            self.open(HelpPage(self))
        elif self._fits or key == "q":
            page.press(key if key in page.letters else VI_ARROWS.get(key, key), at)

    # Output.

    def take_signals(self) -> str:
        """What is to be written besides the picture: the bell, and text for the clipboard."""
        signals = self._signals + "\a" * (self._bell and self.settings.bell)
        self._signals, self._bell = "", False
        return signals

    def frame(self, size: Size) -> Frame:
        self._catch_up()
        self.timeline.begin_frame(is_short_of_time=not self.session.animates)
        layout = geometry(size)
        self._fits = layout is not None
        if layout is None:
            return Frame(too_small(size))
        self.is_portrait = layout.is_portrait
        if is_cued := self._has_cue():
            self._overlays.clear()
            self.bottom_line.drop_question()
        elif self._was_cued:
            self._cue_ended_at = self.timeline.now
        self._was_cued = is_cued
        page = self._overlays[-1] if self._overlays else self._choice.page
        scene = page.scene(layout)
        line = None if is_cued else self.bottom_line.showing()
        scene.append(Footer.at(layout.footer, (page.hints(), line)))
        scene.append(Header.at(layout.header, self._title(page)))
        return Frame(scene, is_cued, caret_of(layout.footer, line))

    def _has_cue(self) -> bool:
        table, view = self._table, self.view
        return table is not None and view is not None and has_cue(view, table.info)

    def _title(self, page: Page) -> Title:
        account, ping = self._account, self.session.ping_ms
        # Small changes are left out, or the figure would flicker.
        if abs(ping - self._ping_ms) > 2 + self._ping_ms // 10 or not self._ping_ms:
            self._ping_ms = ping
        # A dead link leaves the last frame on the screen, and this code with it.
        if not account.guest:
            who = account.name
        elif (room := self.session.room) is not None and room.rejoin_code:
            who = f"rejoin {room.rejoin_code}"
        else:
            who = f"{account.name} (guest)"
        return Title(page.title() or self._choice.page.title(), who, self._ping_ms)

    def _catch_up(self) -> None:
        """Follow the hub to the right page, and read its news."""
        self.timeline.now = now = self.session.seconds()
        if self._account.settings is not self.settings:
            self._adopt_settings()
        room, table = self.session.room, self.session.table
        if room is not self._room or table is not self._table:
            talk = self.feed.talk if room is self._room else ()
            self._room, self._table, self.feed, self.bottom_line.prompt = room, table, Feed(), None
            self.feed.talk.extend(talk)
            self.bottom_line.drop_question()
            self._overlays.clear()
        view = self.view = None if table is None else table.view
        if self._choice.follow(self, table, view):
            self._overlays = [page for page in self._overlays if not page.closes_on_deal]
            if table is not None and view is not None and isinstance(self._choice.page, TablePage):
                self._greet_deal(table, view)
        if not (news := self.session.take_news()):
            return
        names = () if table is None else [label.name for label in table.info.seats]
        me = None if view is None else view.seat
        for item in current(news, view):
            if isinstance(item, Notice) and (self._room is None or item.urgent):
                self.bottom_line.announce(notice_text(item))
            self.feed.add(item, names, me, now)
            if isinstance(item, ev.TurnBegan) and item.seat == me:
                self._bell = True
            is_question = isinstance(item, _QUESTIONS)
            if is_question and view is not None and legal.default_move(view) is not None:
                self.bottom_line.end_refusal()  # It would hide the keys that are needed now.

    def _adopt_settings(self) -> None:
        self.settings = settings = self._account.settings
        self.terminal = terminal_for(self._detected, settings.theme, settings.ascii)
        self.palette = palette_for(settings.theme, self.terminal.depth)

    def _greet_deal(self, table: TableHandle, view: View) -> None:
        if view.round == 1 and table.info.coaching is None:
            self._bell |= view.seat is not None
            room = self._room
            if room and (way_back := rejoin_line(room.info.invitation, room.rejoin_code)):
                self.feed.note(f"If you drop out: {way_back}")
