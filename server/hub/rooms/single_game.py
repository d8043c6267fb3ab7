"""A room's one table: who watches it, who takes a seat late, and how it ends."""

from collections.abc import Sequence

from msgspec.structs import replace

from moth_tui.contract.notices import Notice, Topic
from moth_tui.contract.room import SeatRequest, Stage
from moth_tui.contract.values import TableSettings
from moth_tui.game import events as ev
from moth_tui.game.game import Game
from moth_tui.game.story import tell
from server.hub.activity import Activity, Venue
from server.hub.people.member import Member
from server.hub.people.person import Person
from server.hub.tables.attribution import Attribution
from server.hub.tables.seats import Sitter
from server.hub.tables.table import Table, with_needs
from server.store import BotRecord, game_result
from server.store.challenges import CHALLENGER


class SingleGame(Activity):
    stage = Stage.GAME

    def __init__(
        self, venue: Venue, settings: TableSettings, attribution: Attribution, game: Game
    ) -> None:
        self.table = Table(venue.services, self, venue.code, settings, attribution, game)
        self._venue = venue

    @classmethod
    def deal(
        cls,
        venue: Venue,
        settings: TableSettings,
        seats: Sequence[Sitter],
        oldest: int,
        rounds: int | None = None,
        deal_seed: str | None = None,
    ) -> "SingleGame":
        settings, services = with_needs(settings, seats), venue.services
        rounds = 1 if settings.single_round else rounds
        options, rng = services.options(settings), services.new_rng()
        game = Game.start(len(seats), options, rng, oldest, rounds, deal_seed)
        dealt = cls(venue, settings, Attribution(seats), game)
        dealt.table.begin_journal()
        return dealt

    @property
    def tables(self) -> Sequence[Table]:
        return (self.table,)

    @property
    def is_attended(self) -> bool:
        return any(member.person is not None for member in self.table.members)

    @property
    def named(self) -> Sequence[Member]:
        return [sitter for sitter in self.table.attribution.dealt if isinstance(sitter, Member)]

    def keeps(self, member: Member) -> bool:
        return member in self.table.seats

    def seat_request(self, member: Member) -> SeatRequest:
        queue = self._queue()
        if member not in queue:
            return SeatRequest.NONE
        if not self.table.is_in_last_round and queue.index(member) < len(self.table.bots):
            return SeatRequest.NEXT_ROUND
        return SeatRequest.NEXT_GAME

    def came(self, member: Member) -> None:
        self.table.admit(member)
        self._seat_latecomers()
        if member.person is not None and self.seat_request(member) is SeatRequest.NEXT_GAME:
            member.person.tell(Notice(Topic.GAME_IS_FULL))

    def dropped(self, member: Member, person: Person) -> None:
        self.table.release(person)

    def left(self, member: Member) -> None:
        if self.table.members == [member]:
            self.give_up()
        elif self.keeps(member):
            self.table.vacate(member)
            self._seat_latecomers()

    def resume(self) -> None:
        super().resume()
        self._seat_latecomers()

    def give_up(self) -> None:
        self.table.close()
        self._end()

    def table_moved(self, table: Table, events: list[ev.Event]) -> None:
        if table.runner.finished:
            table.close()
            self._end()
        elif any(isinstance(event, ev.RoundEnded) for event in events):
            self._seat_latecomers()

    def table_broke(self, table: Table) -> None:
        self._venue.activity_ended(None, ())

    def _end(self) -> None:
        table, result = self.table, None
        if isinstance(ended := table.events[-1], ev.GameEnded):
            now, seats = int(table.services.store.now()), table.attribution.records()
            result = game_result(
                table.code, now, seats, ended.totals, tell(table.events), table.stored_id
            )
            self._note_rival_beaten(ended)
        self._venue.activity_ended(result, table.members)

    def _note_rival_beaten(self, ended: ev.GameEnded) -> None:
        challenger, *_, other = self.table.seats
        rival = other.rival if isinstance(other, BotRecord) else None
        person = challenger.person if isinstance(challenger, Member) else None
        if rival and person and person.player_id is None and CHALLENGER in ended.winners:
            beaten = {*person.settings.rivals_beaten_as_guest, rival}
            person.settings = replace(person.settings, rivals_beaten_as_guest=tuple(sorted(beaten)))

    def _queue(self) -> list[Member]:
        """Those who are here and want a seat. A program never keeps a person from one."""
        wanting = (
            member
            for member in self._venue.players
            if member.person in self.table.people and not self.keeps(member)
        )
        return sorted(wanting, key=lambda member: member.owner.program)

    def _seat_latecomers(self) -> None:
        table = self.table
        # A paused game takes nobody, or a newcomer could play on while its own players are away.
        if table.is_at_scores and not table.is_in_last_round and not table.runner.paused:
            for member, index in zip(self._queue(), reversed(table.bots), strict=False):
                assert member.person is not None
                table.reseat(index, member)
                table.admit(member)
                member.person.tell(Notice(Topic.SAT_DOWN_LATE))
