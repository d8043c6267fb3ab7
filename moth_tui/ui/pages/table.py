"""The table: a view and the feed, turned into what each pane shows."""

import math

from moth_tui.contract.session import TableHandle
from moth_tui.contract.tutorial import Outcome
from moth_tui.contract.values import SeatRequest, TableInfo
from moth_tui.game import commands as cmd
from moth_tui.game import legal
from moth_tui.game.cards import MIN_PLAYERS
from moth_tui.game.commands import Rejection
from moth_tui.game.phases import GiftReason, Giving, Race, RaceKind, Rerun, Turn
from moth_tui.game.views import View
from moth_tui.ui.art import inks
from moth_tui.ui.art.roles import Role
from moth_tui.ui.canvas.palette import ink
from moth_tui.ui.canvas.pane import Scene
from moth_tui.ui.geometry import Geometry
from moth_tui.ui.pages.at_table import CHAT, LEAVE, AtTablePage
from moth_tui.ui.pages.page import HELP, Host
from moth_tui.ui.pages.table_controls import Controls, awaited, is_asked
from moth_tui.ui.table_layout import TableLayout, table_layout
from moth_tui.ui.widgets import banner
from moth_tui.ui.widgets.banner import GuardBanner
from moth_tui.ui.widgets.bars import Status, StatusLine
from moth_tui.ui.widgets.footer import Hint
from moth_tui.ui.widgets.hand import HandFace, HandPane
from moth_tui.ui.widgets.log import Cue, Line, Log, LogPane, Times
from moth_tui.ui.widgets.pile import FLIGHT_FRAMES, Flight, Pile, PileWidget
from moth_tui.ui.widgets.seats import Beam, Light, SeatBox, SeatFace, Seats, SeatsPane
from moth_tui.words import sentences
from moth_tui.words.notices import BadInput

_RUSTLE_FRAME_MS = 800
_CUES = {
    RaceKind.SLAP: Cue("SLAP!", "Hit Space", inks.ALARM),
    RaceKind.THROW: Cue("RACE!", "Space throws your card", ink(Role.ON_FILL, Role.RACE, bold=True)),
}
_TAUNT = Hint("5-9", "taunt")
_MENU = Hint("m", "menu", "m", is_minor=True)


class TablePage(AtTablePage):
    def __init__(self, host: Host, table: TableHandle) -> None:
        super().__init__(host, table)
        self._controls = Controls(table)
        self._game_ms = 0

    def hints(self) -> tuple[Hint, ...]:
        view = self.view
        if view.seat is None:
            may_ask = self.table.seat_request is SeatRequest.NONE
            sit = (Hint("Enter", "ask for a seat", "enter"),) * may_ask
            return *sit, CHAT, LEAVE, _MENU, HELP
        return *self._controls.hints(view), CHAT, LEAVE, _TAUNT, _MENU, HELP

    def press(self, key: str, at: float) -> None:
        view, coaching = self.view, self.table.info.coaching
        if key == "enter" and coaching is not None and coaching.outcome is Outcome.GRADUATED:
            self.table.leave()
            self.host.session.solo(MIN_PLAYERS)
        elif view.seat is None and key == "enter":
            self.table.ask_for_seat()
        elif view.seat is None or not self._controls.press(key, view):
            super().press(key, at)

    def slap(self, at: float) -> None:
        view = self.view
        self.table.slap(at)
        if legal.refusal(view, cmd.React(view.step, 0)) is Rejection.NO_MATCH:
            raise BadInput(sentences.refusal(Rejection.NO_MATCH, view))

    def scene(self, frame: Geometry) -> Scene:
        layout = table_layout(frame.sheet)
        view, info, names = self.view, self.table.info, self.names
        self._game_ms = self.table.now()
        self._controls.follow(view)
        rustles = self._rustle_frames(view, info)
        cue = None
        if isinstance(view.phase, Race) and legal.must_react(view):
            cue = _CUES[view.phase.kind]
        pile = Pile(layout.scale, view.top, view.stock, self._flight(view), cue)
        return [
            PileWidget.at(layout.pile, pile),
            LogPane.at(layout.log, cue or self._log(info, names)),
            GuardBanner.at(layout.banner, self._banner(view, info, names, list(rustles))),
            SeatsPane.at(layout.seats, self._seats(view, info, rustles)),
            StatusLine.at(layout.status, self._status(view, info, names, rustles)),
            HandPane.at(layout.hand, self._hand(layout, view)),
        ]

    def _redraw_at_game_ms(self, when: int) -> None:
        self.host.timeline.redraw_at(self.host.timeline.now + (when - self._game_ms) / 1000)

    def _rustle_frames(self, view: View, info: TableInfo) -> dict[int, int]:
        """By seat, for open windows. Frames keep the table's time, so rustles share redraws."""
        frames = {}
        for seat, other in enumerate(view.seats):
            rustle = other.rustle
            if rustle is None or rustle.accused:
                continue
            # The window is held open for the Guard's round trip, which they must not count on.
            if view.is_guard and self._game_ms >= rustle.closes_at:
                continue
            beat, animates = self._game_ms // _RUSTLE_FRAME_MS, self.host.animates
            frames[seat] = beat % 2 * animates
            if not info.paused:
                if view.is_guard:
                    self._redraw_at_game_ms(rustle.closes_at)
                if animates and seat != view.seat:
                    self._redraw_at_game_ms((beat + 1) * _RUSTLE_FRAME_MS)
        return frames

    def _banner(
        self, view: View, info: TableInfo, names: tuple[str, ...], rustling: list[int]
    ) -> banner.Alert:
        verdict = self.host.timeline.showing(self.host.feed.verdict)
        if info.paused:
            missing = sentences.listed([label.name for label in info.seats if label.away])
            alert = f"Paused: waiting for {missing or 'the players'}.", banner.WARNING, ""
        elif view.seat is not None and info.seats[view.seat].away:
            alert = "A bot is covering for you. Press any key.", inks.ALARM, ""
        elif verdict is not None and not (view.is_guard and rustling):
            alert = banner.verdict_alert(verdict, names, view.seat)
        elif info.coaching is not None and info.coaching.passed:
            alert = "On to the next lesson.", banner.CALM, ""
        else:
            alert = banner.watch_alert(view, names, rustling)
        hint = alert[2] if self.host.session.account.settings.hints else ""
        return alert[0], alert[1], hint

    def _seats(self, view: View, info: TableInfo, rustles: dict[int, int]) -> Seats:
        others, waiting_for = view.opponents, awaited(view)
        receiver = view.phase.receiver if isinstance(view.phase, Giving) else None
        if is_asked(view):
            receiver = self._controls.receiver
        light = Light.LIT
        if view.dark or view.swinging:  # Others follow a swing by the beam.
            light = Light.AIMED if view.is_guard else Light.NONE
        boxes = []
        for seat in others:
            label, other = info.seats[seat], view.seats[seat]
            tag = "bot" if label.level else "away" if label.away else "guest" * label.guest
            face = SeatFace(
                tag,
                other.cards,
                seat == view.guard,
                light if seat == view.aim else Light.NONE,
                rustles.get(seat),
                other.rustle.sight if other.rustle and seat in rustles else None,
                seat == receiver,
            )
            boxes.append(SeatBox(label.name, other.total, seat in waiting_for, face))

        def position(seat: int | None) -> int | None:
            return others.index(seat) if seat in others else None

        beam = None
        if not view.dark:
            beam = Beam(position(view.guard), position(view.aim), not view.swinging)
        said = self.host.timeline.showing(self.host.feed.speech)
        speech = (others.index(said.seat), said.text) if said and said.seat in others else None
        return Seats(tuple(boxes), beam, speech)

    def _flight(self, view: View) -> Flight | None:
        timeline, played = self.host.timeline, self.host.feed.flight
        if not self.host.animates or (flying := timeline.showing(played)) is None:
            return None
        (seat, covered), others, frame_s = flying, view.opponents, played.lasts_s / FLIGHT_FRAMES
        frame = int((timeline.now - played.began) / frame_s)
        timeline.redraw_at(played.began + (frame + 1) * frame_s)
        return Flight(covered, others.index(seat) / (len(others) - 1), frame)

    def _log(self, info: TableInfo, names: tuple[str, ...]) -> Log:
        race = self.host.timeline.showing(self.host.feed.times)
        return info.coaching or (self.host.feed.lines if race is None else Times(race, names))

    def _status(
        self, view: View, info: TableInfo, names: tuple[str, ...], rustles: dict[int, int]
    ) -> Status:
        phase, countdown = view.phase, None
        if isinstance(phase, Turn | Giving) and info.coaching is None and not info.paused:
            allowed = view.options.turn_ms if isinstance(phase, Turn) else view.options.gift_ms
            left = max(0, math.ceil((phase.deadline - self._game_ms) / 1000))
            # Others see the countdown once a move drags, which spares most of their redraws.
            shown_from = phase.deadline - (allowed if is_asked(view) else allowed * 2 // 3)
            if self._game_ms < shown_from:
                self._redraw_at_game_ms(shown_from)
            else:
                countdown = left, math.ceil(allowed / 1000)
                self._redraw_at_game_ms(phase.deadline - (left - 1) * 1000)
        what = _waiting_for(view, names, self._controls.receiver)
        what, tone = (f" {what} ", inks.TO_ACT) if is_asked(view) else (what, inks.MUTED)
        return Status(Line(what, tone), countdown, Line(*_own_state(view, view.seat in rustles)))

    def _hand(self, layout: TableLayout, view: View) -> HandFace | str:
        if view.seat is None:
            return sentences.WATCHING[self.table.seat_request]
        usable, label = [], "fits"
        if is_asked(view) and isinstance(view.phase, Turn):
            usable = legal.playable(view)
        elif is_asked(view):
            usable, label = legal.giveable(view), "gift"
        is_lit = view.aim == view.seat and not view.swinging
        cursor, size = self._controls.cursor, layout.scale.card
        return HandFace(view.hand, cursor, frozenset(usable), label, view.sneaking, is_lit, size)


def _waiting_for(view: View, names: tuple[str, ...], receiver: int | None) -> str:
    match view.phase:
        case Turn(seat=seat) if seat == view.seat:
            return "Your turn" if legal.playable(view) else "Your turn: nothing fits, so draw"
        case Turn(seat=seat):
            return f"{names[seat]} to play"
        case Giving() if is_asked(view):
            if receiver is not None:
                return f"Give {names[receiver]} a card"
            return "Give nothing" if legal.giveable(view) else "Moths are no gift: pass"
        case Giving(reason=GiftReason.MOSQUITO, receiver=int(loser)):
            who = "You get" if loser == view.seat else f"{names[loser]} gets"
            return f"{who} a card from everyone"
        case Giving(givers=(giver, *_)):
            return f"{names[giver]} is choosing a card to give"
        case Race(kind=RaceKind.SLAP):
            return "Slapped! Waiting for the others" if view.reacted else "A mosquito!"
        case Race():
            return "Thrown! Who was quickest?" if view.reacted else "A cockroach!"
        case Rerun():
            return "That race is run again. Get ready"
    return ""


def _own_state(view: View, is_rustling: bool) -> tuple[str, int]:
    if view.seat is None:
        return "", inks.MUTED
    total = f"you: {view.seats[view.seat].total} pt"
    if view.is_guard:
        return f"GUARD · {total}", inks.ACCENT
    if is_rustling:
        return f"~ {'sneaking' if view.sneaking else 'faking'} ~ · {total}", inks.BAD
    if legal.allows(view, cmd.Fake()):
        return f"sneak ready · {total}", inks.GOOD
    return total, inks.MUTED
