"""The table: a view, the feed and the time, turned into what each pane is given."""

import math
from types import MappingProxyType

from moth_tui.contract.room import SeatRequest
from moth_tui.contract.session import TableHandle
from moth_tui.contract.tutorial import Outcome
from moth_tui.contract.values import TableInfo
from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game import house_rules, legal
from moth_tui.game.cards import MIN_PLAYERS, Card
from moth_tui.game.commands import Rejection
from moth_tui.game.phases import Giving, RaceKind, Scoring, Turn
from moth_tui.game.views import View
from moth_tui.language import Phrase, listed, tr, trc
from moth_tui.ui.art import inks
from moth_tui.ui.canvas.pane import Scene
from moth_tui.ui.geometry import Geometry
from moth_tui.ui.pages.at_table import AtTablePage
from moth_tui.ui.pages.in_room import CHAT, LEAVE
from moth_tui.ui.pages.page import HELP, Host
from moth_tui.ui.pages.table import alerts, board, status
from moth_tui.ui.pages.table.controls import Controls, cue_of, is_asked, swings_lamp
from moth_tui.ui.pages.table.motion import Motion
from moth_tui.ui.table_layout import TableLayout, table_layout
from moth_tui.ui.timeline import Timed
from moth_tui.ui.widgets.announcements import Advice, Announcement, Times
from moth_tui.ui.widgets.banner import ALARM, CALM, WARNING, Alert, GuardBanner
from moth_tui.ui.widgets.bars import Status, StatusLine
from moth_tui.ui.widgets.felt import Lamp
from moth_tui.ui.widgets.footer import Hint
from moth_tui.ui.widgets.hand import FITS, GIFT, Hand, HandPane
from moth_tui.ui.widgets.log import Line
from moth_tui.ui.widgets.pile import Pile
from moth_tui.ui.widgets.plates import Plate
from moth_tui.words import lessons, party, sentences
from moth_tui.words.chat import said_text
from moth_tui.words.notices import BadInput

_CUE_ALONE_S = 0.06
_VICTORY_S = 1.4
_RULES_S = 8.0
# Translators: on a button, in at most 8 cells.
_TAUNT = Hint("5-9", Phrase("taunt"))
# Translators: on a button that opens the options, in at most 8 cells.
_MENU = Hint("m", Phrase("menu"), "m", is_minor=True)
_OTHER_HINTS = CHAT, LEAVE, _TAUNT, _MENU, HELP


class TablePage(AtTablePage):
    aliases = MappingProxyType({"s": "down", "f": "up"})
    takes_swipes = False

    def __init__(self, host: Host, table: TableHandle) -> None:
        super().__init__(host, table)
        self._controls = Controls(table)
        self._sitters = board.Sitters(table.info.seats)
        self._lighting: tuple[TableLayout, tuple[Plate, ...], Lamp] | None = None
        self._cued_at = self._victory_ends = math.inf
        self._missed_at: int | None = None
        """The step of the last race in which a card was picked that did not match."""
        self._rules = house_rules.in_force(self.view.options)
        self._rules_shown: Timed[Advice] = Timed(_RULES_S / self.view.options.speed)
        if self._rules and self.view.round == 1:
            self._rules_shown.begin(alerts.rules_advice(self._rules), host.timeline.now)
        for rule in self._rules:
            host.feed.log(rule.announcement, inks.ACCENT)

    def title(self) -> str:
        return " · ".join([super().title(), *[rule.title for rule in self._rules]])

    def lingers(self) -> bool:
        """Asked once the round is over. Its end is shown for a moment, or until any key."""
        timeline = self.host.timeline
        self._victory_ends = min(
            self._victory_ends, timeline.now + _VICTORY_S / self.view.options.speed
        )
        return timeline.now < self._victory_ends and self.host.animates

    def hints(self) -> tuple[Hint, ...]:
        view = self.view
        if isinstance(view.phase, Scoring):
            return (Hint("Enter", trc("button", "scores"), "enter"),)
        if view.seat is None:
            may_ask = self.room.seat_request is SeatRequest.NONE
            if self.table.info.heat is not None:
                return _OTHER_HINTS
            return Hint(
                "Enter", trc("button", "ask for a seat"), "enter", is_ready=may_ask
            ), *_OTHER_HINTS
        if self._has_graduated():
            return Hint("Enter", trc("button", "play a game"), "enter"), LEAVE, HELP
        if cue := cue_of(view, self.table.info):
            action = trc("button", "slap") if cue is RaceKind.SLAP else trc("button", "throw")
            react = Hint(trc("key", "Space"), action, "space")
            return (
                (Hint("←→", trc("button", "choose")), react)
                if legal.must_pick_throw(view)
                else (react,)
            )
        return *self._controls.hints(view, self.host.has_buttons), *_OTHER_HINTS

    def is_urgent(self, key: str) -> bool:
        view = self.view
        if self._is_picking(view) and key.startswith(("left", "right", "card:")):
            return True
        return swings_lamp(key, view)

    def press(self, key: str, at: float) -> None:
        view = self.view
        if isinstance(view.phase, Scoring):
            self._victory_ends = self.host.timeline.now
            super().press(key, at)
        elif key == "enter" and self._has_graduated():
            self.room.leave()
            self.host.session.solo(MIN_PLAYERS)
        elif view.seat is None and key == "enter" and self.table.info.heat is None:
            self.room.sit()
        elif self._is_picking(view) and key.startswith(("card:", "enter")):
            if key != "enter":
                self._controls.choose_clicked(key, view)
            self.slap(at)
        elif view.seat is None or not self._controls.press(key, view):
            super().press(key, at)

    def slap(self, at: float) -> None:
        view = self.view
        if self._has_graduated() or isinstance(view.phase, Scoring):
            self.press("enter", at)
        elif self._is_picking(view):
            if self.table.slap(at, self._controls.card) is Rejection.WRONG_MATCH:
                self._missed_at = view.step
        else:
            self.table.slap(at)
            if legal.refusal(view, cmd.React(view.step, 0)) is Rejection.NO_MATCH:
                raise BadInput(sentences.refusal(Rejection.NO_MATCH, view))

    def scene(self, frame: Geometry) -> Scene:
        view, info = board.winner_lit(self.view), self.table.info
        if not self._sitters.are(info.seats):
            self._sitters = board.Sitters(info.seats)
        timeline, feed, names = self.host.timeline, self.host.feed, self._sitters.names
        layout = table_layout(frame, len(view.opponents), view.seat is not None, False)
        motion = Motion(self.host, view, self.table.now(), info.paused, layout.is_round)
        self._controls.follow(view)
        rustles, verdict = motion.rustles(), timeline.showing(feed.verdict)
        cue = None
        if kind := cue_of(view, info):
            cue = alerts.cue_headline(kind, view, self.host.terminal.is_touch)
        covered, flight = motion.flight()
        # A cue goes out alone, and the room darkens a moment later: that takes more bytes.
        self._cued_at = math.inf if cue is None else min(self._cued_at, timeline.now)
        darkens_at = self._cued_at + _CUE_ALONE_S
        if cue and timeline.now < darkens_at and self._lighting and self._lighting[0] is layout:
            timeline.tidy_at(darkens_at)
        else:
            mood = board.mood(verdict, bool(rustles) and view.options.announces_rustles)
            lamp = Lamp(board.lamp_place(view, motion.swung()), mood, flight)
            self._lighting = (
                layout,
                board.seat_plates(view, self._sitters, self._activity(view, rustles)),
                lamp,
            )
        pile = Pile(covered or view.top, view.top.number, view.stock, layout.top_card.width)
        announcement = cue or self._announcement(view, info, names, verdict)
        scene = board.board(*self._lighting, pile, feed.lines, announcement, self.host.terminal)
        scene.append(GuardBanner.at(layout.banner, self._alert(view, info, names, rustles, motion)))
        scene.append(StatusLine.at(layout.status, self._status(view, info, names, motion)))
        if view.seat is not None:
            scene.append(HandPane.at(layout.hand, self._hand(layout, view, motion)))
        return scene

    def _is_picking(self, view: View) -> bool:
        return legal.must_pick_throw(view) and cue_of(view, self.table.info) is not None

    def _has_graduated(self) -> bool:
        coaching = self.table.info.coaching
        return coaching is not None and coaching.outcome is Outcome.GRADUATED

    def _activity(self, view: View, rustles: dict[int, int]) -> board.Activity:
        receiver = None
        if isinstance(view.phase, Giving):
            receiver = self._controls.receiver if is_asked(view) else view.phase.receiver
        if (said := self.host.timeline.showing(self.host.feed.speech)) is None:
            return board.Activity(rustles, receiver)
        return board.Activity(rustles, receiver, said.seat, said_text(said))

    def _announcement(
        self, view: View, info: TableInfo, names: tuple[str, ...], verdict: ev.Accused | None
    ) -> Announcement | None:
        if (coaching := info.coaching) is not None:
            words = lessons.advice(coaching, is_touch=self.host.terminal.is_touch)
            return Advice(lessons.title(coaching), words, coaching.passed)
        if isinstance(view.phase, Scoring):
            self.host.timeline.redraw_at(self._victory_ends)
            return board.win_headline(view.phase.finisher, self._sitters, view.seat)
        if verdict is not None and (headline := board.verdict_headline(verdict, names, view.seat)):
            return headline
        if (race := self.host.timeline.showing(self.host.feed.times)) is not None:
            return Times(race, names)
        return self.host.timeline.showing(self._rules_shown)

    def _alert(
        self,
        view: View,
        info: TableInfo,
        names: tuple[str, ...],
        rustles: dict[int, int],
        motion: Motion,
    ) -> Alert:
        showing, feed, me = self.host.timeline.showing, self.host.feed, view.seat
        is_touch = self.host.terminal.is_touch
        if info.paused:
            if missing := listed([label.name for label in info.seats if label.away]):
                return Alert(tr("Paused: waiting for {names}.", names=missing), WARNING)
            return Alert(tr("Paused: waiting for the players."), WARNING)
        if me is not None and info.seats[me].away:
            if is_touch:
                return Alert(tr("A bot is covering for you. Tap anywhere."), ALARM)
            return Alert(tr("A bot is covering for you. Press any key."), ALARM)
        if self._missed_at == view.step and self._is_picking(view):
            return Alert(sentences.full_stop(sentences.refusal(Rejection.WRONG_MATCH, view)), ALARM)
        if view.is_guard and rustles and view.caught is None and view.options.announces_rustles:
            alert = alerts.guard_alert(view, names, rustles, is_touch)
        elif (verdict := showing(feed.verdict)) is not None:
            alert = alerts.verdict_alert(verdict, feed.close_call.value, names, me)
        elif view.caught is not None:
            alert = alerts.new_guard_alert(view.caught, names, me)
        elif view.slip is not None and me in rustles:
            alert = alerts.rustler_alert(view, view.slip, motion.now_ms)
        elif (timed := showing(feed.close_call)) is not None:
            alert = alerts.close_call_alert(timed, names, me)
        elif isinstance(view.phase, Scoring):
            alert = Alert(tr("The round is over."), CALM)
        elif view.is_guard:
            alert = alerts.idle_guard_alert(view, names)
        else:
            alert = alerts.watch_alert(view, names, self._controls.card)
        # A hint could contradict the lesson.
        wants_hint = self.host.settings.hints and info.coaching is None
        return alert if wants_hint else Alert(alert.message, alert.tone)

    def _status(
        self, view: View, info: TableInfo, names: tuple[str, ...], motion: Motion
    ) -> Status:
        what, own = status.waiting_for(view, names, self._controls.receiver), status.own_state(view)
        if info.heat is not None and (last_call := party.last_call(info.heat)):
            own = Line(f" {last_call} ", ALARM)
        elif view.seat is None and info.heat is None:
            own = Line(sentences.WATCHING[self.room.seat_request](), inks.MUTED)
        is_mine = is_asked(view)
        line = Line(f" {what} ", inks.TO_ACT) if is_mine else Line(what, inks.MUTED)
        return Status(line, None if info.coaching else motion.countdown(is_mine), own)

    def _hand(self, layout: TableLayout, view: View, motion: Motion) -> Hand:
        usable: list[Card] = []
        label = None
        if is_asked(view) and isinstance(view.phase, Turn):
            usable, label = legal.playable(view), FITS
        elif is_asked(view):
            usable, label = legal.giveable(view), GIFT
        is_lit = view.aim == view.seat and not view.swinging
        cursor = self._controls.cursor
        return Hand(view.hand, layout.card, cursor, tuple(usable), label, motion.sneak(), is_lit)
