"""A program's stay on a server: waiting for a seat, one game or party, and its result."""

from collections.abc import Callable
from random import Random

from moth_tui.contract.notices import Notice, Topic
from moth_tui.contract.room import Stage
from moth_tui.contract.session import Session, TableHandle
from moth_tui.contract.values import SeatStatus
from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.protocol import messages, remarks, translate
from moth_tui.protocol.lines import BadLine
from moth_tui.protocol.player import ProgramPlayer
from moth_tui.words.notices import BadInput, notice_text

_START_AFTER_S = 15
"""How long programs with no person at their table wait for more players."""
_NO_GAME_YET = "The program has no game yet. Wait for a view."
_LAST_ANSWER_S = 2
"""The result waits for it, so that the program does not write it to a closed pipe."""


class Conversation:
    """Call `advance` after any news or line, and when the time that it returns has come."""

    def __init__(
        self,
        session: Session,
        rng: Random,
        speed: float,
        send: Callable[[messages.Message], None],
        remark: Callable[[str], None],
    ) -> None:
        """`remark` is for the program's owner, and no part of the protocol."""
        self.is_over = False
        self._session = session
        self._rng = rng
        self._speed = speed
        self._send = send
        self._remark = remark
        self._player: ProgramPlayer | None = None
        self._table: TableHandle | None = None
        self._names: list[str] = []
        self._seat = 0
        self._now = 0
        self._waiting_for = ""
        self._starts_at: float | None = None
        self._result: messages.Result | None = None
        self._result_at = 0.0
        self._errors_told: set[messages.ErrorCode] = set()

    def advance(self, views_resume_at: float) -> float | None:
        """No view is sent before that time. Raises `BadInput` once the table is gone."""
        table, seconds = self._catch_up(), self._session.seconds()
        if (player := self._player) is None:
            if self._result is not None:
                self._send(self._result)
                self.is_over = True
            return None if self.is_over else self._wait(seconds)
        while table and not table.info.paused and (move := player.act(self._now)) is not None:
            # A refusal means that the game has just moved on, which the next view will show.
            if isinstance(move, cmd.React):
                table.react(move.reaction_ms, move.card)
            else:
                table.move(move)
            table = self._catch_up()
        if self._player is not player:  # That move closed a heat.
            return seconds
        if table and table.info.paused:
            return None
        if seconds >= views_resume_at and (view := player.ask(self._names, self._now)):
            self._send(view)
        times = []
        if player.ask_at is not None:
            times.append(max(views_resume_at, seconds + (player.ask_at - self._now) / 1000))
        if self._result is None:
            if player.act_at is not None:
                times.append(seconds + (player.act_at - self._now) / 1000)
        elif seconds < self._result_at and (times or player.is_asking):
            times.append(self._result_at)
        else:
            self._send(self._result)
            self.is_over = True
        return min(times, default=None)

    def hear(self, line: bytes) -> None:
        self._catch_up()
        if self._player is None:
            room = self._session.room
            if room is None or room.party is None:  # Or it may answer the last view of a heat.
                self._refuse(line, messages.Error("illegal", _NO_GAME_YET))
            return
        try:
            self._player.hear(line, self._now, self._session.ping_ms)
        except BadLine as bad:
            self._refuse(line, bad.error)

    def _refuse(self, line: bytes, error: messages.Error) -> None:
        """The owner hears of the first of each kind, since a program may ignore its errors."""
        self._send(error)
        if error.code not in self._errors_told:
            self._errors_told.add(error.code)
            self._remark(remarks.bad_line(line, error))

    def _catch_up(self) -> TableHandle | None:
        """Tells the player the news. Returns the table, or None once the game is over."""
        news, table = self._session.take_news(), self._session.table
        if self._result is not None:
            return None
        notices = [item for item in news if isinstance(item, Notice)]
        events = [item for item in news if isinstance(item, ev.Event)]
        ended = next((event for event in events if isinstance(event, ev.GameEnded)), None)
        room, last = self._session.room, self._table
        if ended is not None and self._player is not None and last and last.info.heat is None:
            if last.seat is not None:
                self._player.observe(last.view, events, self._now)
            self._result = translate.result(ended, self._names, self._seat)
            self._result_at = self._session.seconds() + _LAST_ANSWER_S
            return None
        if room is None or (self._player and last and last.info.heat is None and table is not last):
            raise BadInput(notice_text(notices[-1] if notices else Notice(Topic.EVERYONE_LEFT)))
        if table is not last:
            self._table, self._player, events = table, None, _since_the_deal(events)
        if room.is_reading and room.result is not None and room.result.party:
            self._result = translate.party_result(room.result)
        for notice in notices:
            if notice.urgent and notice.topic is not Topic.SEAT_IS_KEPT_FOR_NAME:
                self._remark(notice_text(notice))
            elif notice == Notice(Topic.IS_AWAY, self._session.account.name):
                has_erred = bool(self._errors_told)
                self._remark(remarks.COVERED_AFTER_BAD_LINES if has_erred else remarks.COVERED)
        if table is not None and (view := table.view).seat is not None:
            self._names = [label.name for label in table.info.seats]
            self._seat, self._now = view.seat, table.now()
            if self._player is None:
                self._remark(remarks.playing(room, self._names[view.seat]))
                # Only its turns show that a program is there. It could wait or fake for ever.
                touch = self._session.touch
                self._player = ProgramPlayer(view, self._rng, _people_at(table), on_turn=touch)
                self._player.observe(view, events, self._now)
            elif events:
                self._player.observe(view, events, self._now)
        return table

    def _wait(self, seconds: float) -> float | None:
        """A program only ever wants to play, so it asks for a seat where a person would watch."""
        room = self._session.room
        if room is None or room.party is not None:
            return None
        if room.is_reading:
            room.reopen()
        room.sit()
        waiting_for = remarks.waiting_for(room, self._session.account.name)
        if waiting_for != self._waiting_for:
            self._waiting_for = waiting_for
            self._remark(waiting_for)
        may_start = room.is_host and room.info.stage is Stage.WAITING
        if not may_start or not remarks.has_only_programs(room.info):
            self._starts_at = None
        elif self._starts_at is None:
            self._starts_at = seconds + _START_AFTER_S / self._speed
        elif seconds >= self._starts_at:
            room.start()
        return self._starts_at


def _since_the_deal(events: list[ev.Event]) -> list[ev.Event]:
    """Any before it belong to the last heat."""
    deals = [index for index, event in enumerate(events) if isinstance(event, ev.Dealt)]
    return events[deals[-1] :] if deals else []


def _people_at(table: TableHandle) -> Callable[[int], bool]:
    def is_person(seat: int) -> bool:
        label = table.info.seats[seat]
        return label.status is SeatStatus.PRESENT and not label.program

    return is_person
