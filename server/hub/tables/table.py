"""One game and its seats: journalling it, showing each their share, and covering absences."""

import logging
from collections.abc import Sequence
from functools import partial
from typing import Protocol

from msgspec.structs import replace

from moth_tui.bots.bot import Bot
from moth_tui.bots.profiles import PROFILES, STAND_IN
from moth_tui.bots.rivals import RIVALS_BY_KEY
from moth_tui.contract.notices import Notice, Topic
from moth_tui.contract.values import SeatStatus, TableInfo, TableSettings
from moth_tui.game import events as ev
from moth_tui.game.commands import Move, Rejection, Tick
from moth_tui.game.game import Game
from moth_tui.game.phases import Scoring
from server.hub.people.member import Member
from server.hub.people.person import Person
from server.hub.services import Services
from server.hub.tables.attribution import Attribution
from server.hub.tables.runner import GameRunner, seen_by
from server.hub.tables.seats import Sitter, label_of, new_bot, status_of
from server.hub.timing.reflex import Reflex
from server.store import BotRecord, TableRecord

log = logging.getLogger(__name__)


class TableListener(Protocol):
    def table_moved(self, table: "Table", events: list[ev.Event]) -> None:
        """Comes after everyone at the table has been told."""

    def table_broke(self, table: "Table") -> None: ...


def with_needs(settings: TableSettings, seats: Sequence[Sitter]) -> TableSettings:
    """What these players are dealt under: the host's choices, and more time if one needs it."""
    needs_time = any(isinstance(sitter, Member) and sitter.needs_time for sitter in seats)
    return replace(settings, relaxed=settings.relaxed or needs_time)


class Table:
    """It begins paused, and is not journalled until it has a `stored_id`."""

    missed_moves_until_covered = 2

    def __init__(
        self,
        services: Services,
        listener: TableListener,
        code: str,
        settings: TableSettings,
        attribution: Attribution,
        game: Game,
    ) -> None:
        self.services = services
        self.code = code
        self.settings = settings
        self.attribution = attribution
        self.seats = attribution.seats
        self.people: dict[Person, int | None] = {}
        """Everyone who is connected here, and their seat."""
        self.events = list(game.events)
        """As journalled."""
        self.stored_id: int | None = None
        self.runner = GameRunner(game, services.clock, services.loop_lag, self)
        self.reflexes = [Reflex() for _ in self.seats]
        self._listener: TableListener | None = listener
        self._info: TableInfo | None = None
        self._covered: set[int] = set()
        """The seats that a bot plays for someone who is away."""
        for index in range(len(self.seats)):
            self._choose_player(index)

    @property
    def info(self) -> TableInfo:
        if self._info is None:
            self._info = self._describe()
        return self._info

    @property
    def members(self) -> list[Member]:
        """Those who have a seat, whether or not they are here."""
        return [sitter for sitter in self.seats if isinstance(sitter, Member)]

    @property
    def bots(self) -> list[int]:
        return [index for index, sitter in enumerate(self.seats) if isinstance(sitter, BotRecord)]

    @property
    def is_in_last_round(self) -> bool:
        state = self.runner.game.state
        return state.round == state.rounds

    @property
    def is_at_scores(self) -> bool:
        return isinstance(self.runner.game.state.phase, Scoring)

    def record(self) -> TableRecord:
        return TableRecord(self.code, self.settings, self.attribution.records())

    def changed(self, *notices: Notice) -> None:
        self._info = None
        for person in self.people:
            person.tell(*notices)

    # Its course.

    def begin_journal(self) -> None:
        log.info("game started table=%r players=%r", self.code, [seat.name for seat in self.seats])
        journal = self.services.store.journal
        self.stored_id = journal.begin(self.record(), self.events, on_given_up=self._tell_unsaved)

    def continue_journal(self, stored_id: int) -> None:
        self.stored_id = stored_id
        self.services.store.journal.resume(stored_id, self._tell_unsaved)
        if self.runner.game.state.round == 0:
            self._skip_wait()  # It stopped before the deal, and screens need cards to show.

    def move(self, index: int, move: Move) -> Rejection | None:
        return self.runner.move(index, move)

    def pause(self) -> None:
        self.runner.pause()
        self.changed()

    def resume(self) -> None:
        if self.runner.paused and self._listener is not None:
            self.runner.resume()
            self.changed()

    def close(self) -> None:
        """A game that is not over is dropped from the journal."""
        if self.is_at_scores and self.is_in_last_round:
            # Every card has been played, so leaving the last scores does not void the game.
            self._skip_wait()
        if self.stored_id is not None and not self.runner.finished:
            log.info("game abandoned table=%r", self.code)
            self.services.store.journal.abandon(self.stored_id)
        self.suspend()

    def suspend(self) -> None:
        """Nothing more happens here, and the journal keeps the game."""
        self._info = self.info  # A screen may look once more.
        self._listener = None
        self.runner.close()
        people, self.people = self.people, {}
        for person in people:
            person.tell()

    # Coming and going.

    def admit(self, member: Member) -> None:
        """To their seat if they have one here, and otherwise to watch."""
        assert member.person is not None
        index = self.seats.index(member) if member in self.seats else None
        self.people[member.person] = index
        if index is not None:
            member.person.missed_moves = 0
            self._choose_player(index)
        self.changed()

    def release(self, person: Person) -> None:
        """A bot covers their seat, if their link has dropped."""
        if (index := self.people.pop(person, None)) is not None:
            self._choose_player(index)
        self.changed()
        person.tell()

    def vacate(self, member: Member) -> None:
        self.reseat(self.seats.index(member), new_bot(self.settings.bot_level, self.seats))

    def reseat(self, index: int, sitter: Sitter) -> None:
        self.seats[index] = sitter
        self._covered.discard(index)
        self._choose_player(index)
        self._store_seats()
        self.changed()

    # What the runner asks and tells.

    def round_trips_ms(self) -> tuple[int, ...]:
        trips = [0] * len(self.seats)
        for person, index in self.people.items():
            if index is not None:
                trips[index] = person.ping_ms
        return tuple(trips)

    def journal(self, events: list[ev.Event]) -> None:
        if isinstance(last := events[-1], ev.GameEnded):
            self._store_seats()  # A name or an owner may have changed since the deal.
            log.info("game ended table=%r totals=%r", self.code, list(last.totals))
            for member in self.members:
                if member.person is not None:
                    member.person.note_game_finished()
        events = list(map(self.attribution.for_the_journal, events))
        self.events += events
        if self.stored_id is not None:
            self.services.store.journal.append(self.stored_id, events)

    def game_moved(self, events: list[ev.Event], guard: int) -> None:
        if isinstance(events[0], ev.RustleEnded):
            return  # No screen changes when a rustle stops moving, so none is woken.
        for person, index in self.people.items():
            # Those who may see nothing are not even woken, since they could time the redraw.
            if seen := seen_by(index, events, guard):
                person.tell(*seen)
        for event in events:
            if isinstance(event, ev.TimedOut):
                self._note_missed_move(event.seat)
        if self._listener is not None:
            self._listener.table_moved(self, events)

    def game_broke(self) -> None:
        """The journal is kept: it explains the fault, and a restart brings the game back."""
        self.changed(Notice(Topic.GAME_FAULT))
        listener = self._listener
        self.suspend()
        if listener is not None:
            listener.table_broke(self)

    def _describe(self) -> TableInfo:
        watchers = sum(index is None for index in self.people.values())
        labels = tuple(map(label_of, self.seats))
        return TableInfo(self.code, self.settings, labels, watchers, self.runner.paused)

    def _choose_player(self, index: int) -> None:
        """Seats the bot that this seat needs now, or takes away one that it does not."""
        sitter = self.seats[index]
        if isinstance(sitter, BotRecord):
            rival = RIVALS_BY_KEY.get(sitter.rival or "")
            profile = PROFILES[sitter.level] if rival is None else rival.profile
        elif status_of(sitter) is SeatStatus.PRESENT:
            self._covered.discard(index)
            self.runner.unseat_bot(index)
            return
        elif index in self._covered:
            return
        else:
            self._covered.add(index)
            profile = STAND_IN
        bot = Bot(profile, self.services.new_rng(), partial(_has_person, self.seats))
        self.runner.seat_bot(index, bot)

    def _note_missed_move(self, index: int) -> None:
        sitter = self.seats[index]
        if isinstance(sitter, Member) and (person := sitter.person) is not None:
            person.missed_moves += 1
            if person.missed_moves >= self.missed_moves_until_covered and not person.is_covered:
                person.is_covered = True
                self._choose_player(index)
                self.changed(Notice(Topic.IS_AWAY, sitter.name))

    def _skip_wait(self) -> None:
        """Meets the next deadline at once, with nobody looking."""
        game = self.runner.game
        assert game.state.deadline is not None
        events = game.apply(None, Tick(), max(game.state.deadline, self.runner.now()))
        assert not isinstance(events, Rejection)
        self.journal(events)

    def _store_seats(self) -> None:
        if self.stored_id is not None:
            self.services.store.journal.reseat(self.stored_id, self.record())

    def _tell_unsaved(self) -> None:
        # That can be known before anyone has sat down.
        for member in self.members:
            if member.person is not None:
                member.person.tell(Notice(Topic.NOT_RECORDED))


def _has_person(seats: Sequence[Sitter], index: int) -> bool:
    sitter = seats[index]
    return isinstance(sitter, Member) and sitter.is_ready and not sitter.owner.program
