"""One person's hold on one table. The connection, never a command, says whose seat it is."""

from msgspec.structs import replace

from moth_tui.contract.values import TableInfo
from moth_tui.game.cards import Card
from moth_tui.game.commands import Move, React, Rejection
from moth_tui.game.phases import Race
from moth_tui.game.story import Story, tell
from moth_tui.game.views import View
from server.hub.people.person import Person
from server.hub.tables.table import Table
from server.hub.timing.reflex import Reflex


class TableHandle:
    def __init__(self, table: Table, person: Person) -> None:
        self.table = table
        self._person = person
        self._last_seat = table.people.get(person)
        self.is_holding = False

    @property
    def info(self) -> TableInfo:
        return self.table.info

    @property
    def seat(self) -> int | None:
        if self._person in self.table.people:
            self._last_seat = self.table.people[self._person]
            return self._last_seat
        # A front may still want its own view of how the game ended.
        return self._last_seat if self.table.runner.finished else None

    @property
    def view(self) -> View:
        return self.table.runner.view(self.seat)

    def now(self) -> int:
        return self.table.runner.now()

    def story(self) -> Story:
        return tell(self.table.events)

    def move(self, move: Move) -> Rejection | None:
        if isinstance(move, React):
            return Rejection.NOT_NOW  # Only `slap` may say how quick someone was.
        return self._move(move)

    def cue_written(self) -> None:
        view, reflex = self.view, self._reflex()
        if reflex is not None and isinstance(view.phase, Race):
            reflex.cue(view.step, self._person.seconds(), self._person.ping_ms, view.options)

    def reaction_ms(self, pressed_at: float) -> int | None:
        reflex = self._reflex()
        return None if reflex is None else reflex.reaction_ms(self.view.step, pressed_at)

    def slap(self, pressed_at: float, card: Card | None = None) -> Rejection | None:
        if (reflex := self._reflex()) is None:
            return Rejection.NOT_NOW
        reaction = reflex.press(self.view.step, pressed_at, self.view.options)
        return Rejection.NOT_NOW if reaction is None else self._move(replace(reaction, card=card))

    def react(self, reaction_ms: int, card: Card | None = None) -> Rejection | None:
        if not self._person.identity.is_program:
            return Rejection.NOT_NOW
        return self._move(React(self.view.step, reaction_ms, card=card))

    def hold(self, is_holding: bool) -> None:
        table = self.table
        if is_holding and self._is_alone() and not table.runner.paused:
            self.is_holding = True
            table.pause()
        elif self.is_holding and not is_holding:
            self.is_holding = False
            if self._person in table.people:
                table.resume()

    def _is_alone(self) -> bool:
        table = self.table
        return self.seat is not None and len(table.members) == 1 and table.info.heat is None

    def _move(self, move: Move) -> Rejection | None:
        seat = self.seat
        return Rejection.NOT_SEATED if seat is None else self.table.move(seat, move)

    def _reflex(self) -> Reflex | None:
        seat = self.seat
        return None if seat is None else self.table.reflexes[seat]
