"""Tells one place at a table what is new: each thing once, and a cue before all else."""

import math

from moth_tui.contract.notices import Notice
from moth_tui.contract.room import SeatRequest
from moth_tui.contract.session import TableHandle
from moth_tui.contract.tutorial import Coaching, Lesson, Outcome
from moth_tui.contract.values import News, Said, TableInfo
from moth_tui.game import house_rules, legal
from moth_tui.game.commands import Move
from moth_tui.game.phases import IN_PLAY, Giving, Race, RaceKind, Scoring, Turn
from moth_tui.game.views import View
from moth_tui.language import Phrase, listed, tr, trc, trn
from moth_tui.plain import describe, scores
from moth_tui.plain.commentary import WATCHING_THE_SEATS, Commentary
from moth_tui.plain.hearing import Hearing
from moth_tui.plain.naming import names_at
from moth_tui.plain.room import RoomNarrator, way_back
from moth_tui.words import lessons, sentences
from moth_tui.words.advice import advice
from moth_tui.words.chat import said_text
from moth_tui.words.notices import notice_text
from moth_tui.words.party import heat_sentence
from moth_tui.words.sentences import full_stop

BELL = "\a"
_WARN_AT_SHARE_LEFT = 1 / 3
_DOUBLE_PRESS_S = 0.3
"""After an Enter that did something, the next question waits, so that a second does nothing."""
# Translators: "help" is typed, and stays in English.
_PRIMER = Phrase("Enter makes the move you hear, and slaps. Type help for the rest.")


def talk(news: Said | Notice) -> str:
    if isinstance(news, Said):
        return tr("{name} says: {text}", name=news.name, text=said_text(news))
    return full_stop(notice_text(news))


class Narrator:
    def __init__(self, table: TableHandle, around: RoomNarrator) -> None:
        self.table = table
        self._around = around
        self.cued_step: int | None = None
        self._info: TableInfo | None = None
        self._seat = table.seat
        self._stage: tuple[int, type] | None = None
        """The round and the part of it that was last introduced."""
        self._commentary = Commentary()
        self._coaching: Coaching | None = None
        self._asked: tuple[Move, float] | None = None
        """The default move that was announced, and when."""
        self._warned_of: int | None = None
        self._asks_from = -math.inf
        self.hearing = Hearing()

    def report(self, news: list[News], now: float, hints: bool) -> list[str]:
        table, before = self.table, self._info
        info, view, names = table.info, table.view, names_at(table)
        lines = []
        for item in news:
            if isinstance(item, Said | Notice):
                lines.append(talk(item))
            elif before is not None:  # Earlier events may be another game's, with other seats.
                lines += self._commentary.tell(item, view, names)
        lines += self._introduce(view, hints) + self._interruptions(before)
        if info.coaching in (None, Coaching(Lesson.LAMP, Outcome.OPEN)):
            lines += self._commentary.lamp_news(view)
        lines = self._cue(view) + self._commentary.sightings(view, names) + lines
        lines += self._question(view, now) + self._warning(view)
        self._info, self._seat = info, table.seat
        self.hearing.tell(view, news, now)
        return lines

    def offered_move(self, pressed_at: float) -> Move | None:
        """The default move, if it was announced before that key arrived."""
        view = self.table.view
        if self._asked is None:
            return None
        move, asked_at = self._asked
        return move if asked_at <= pressed_at and legal.allows(view, move) else None

    def ask_again(self) -> None:
        self._asked = None

    def answered(self, pressed_at: float) -> None:
        """Enter has just made a move or a slap."""
        self._asks_from = pressed_at + _DOUBLE_PRESS_S / self.table.view.options.speed

    def seconds_to_more(self, now: float) -> float | None:
        """Until there is something to say unprompted."""
        if self._asked is None and self._is_asked(self.table.view):
            return self._asks_from - now
        return self._seconds_to_warning()

    def _seconds_to_warning(self) -> float | None:
        view, info = self.table.view, self.table.info
        if not isinstance(view.phase, Turn | Giving) or info.coaching:
            return None
        if not self._is_asked(view) or self._warned_of == view.phase.deadline:
            return None
        allowed = view.options.turn_ms if isinstance(view.phase, Turn) else view.options.gift_ms
        return (view.phase.deadline - allowed * _WARN_AT_SHARE_LEFT - self.table.now()) / 1000

    def _introduce(self, view: View, hints: bool) -> list[str]:
        table, phase, names = self.table, view.phase, names_at(self.table)
        part = Turn if isinstance(phase, IN_PLAY) else type(phase)
        stage, earlier = (view.round, part), self._stage
        self._stage = stage
        if stage != earlier:
            self._commentary = Commentary()
        if (lesson := table.info.coaching) is not None:
            told, self._coaching = self._coaching, lesson
            lines = [] if lesson == told else [_coach(lesson)]
            if stage != earlier and self._is_asked(view):
                lines.append(f"{describe.pile(view)} {describe.hand(view)}")
            return lines
        lines = [tr("You have a seat.")] if self._seat is None and table.seat is not None else []
        if stage == earlier:
            return lines
        if isinstance(phase, Scoring):
            story = table.story().rounds[-1]
            lines += scores.round_scores(view, phase, story, names)
            if hints and view.seat is not None and earlier is not None:
                lines.append(advice(story, view.seat, names))
            return lines
        if (heat := table.info.heat) is not None:
            lines.append(heat_sentence(heat))
        if earlier is None:
            lines.append(describe.seating(table.info.seats))
            for rule in house_rules.in_force(view.options):
                lines.append(rule.announcement)
            if not view.options.announces_rustles:
                lines.append(WATCHING_THE_SEATS())
        return lines + self._first_words(view) + describe.deal(view, names)

    def _first_words(self, view: View) -> list[str]:
        around = self._around
        if view.seat is None:
            request = around.room.seat_request
            return [] if request is SeatRequest.NONE else [sentences.WATCHING[request]()]
        if around.is_primed:
            return []
        around.is_primed = True
        return [*way_back(around.room), _PRIMER()]

    def _interruptions(self, before: TableInfo | None) -> list[str]:
        info, lines = self.table.info, []
        if info.paused != (before is not None and before.paused):
            lines.append(_pause(info))
        if (seconds := _last_call_s(info)) and not _last_call_s(before):
            lines.append(
                trn(
                    "Last call: this round is scored in {count} second.",
                    "Last call: this round is scored in {count} seconds.",
                    seconds,
                )
            )
        if _is_covered(info, self.table.seat) and not (before and _is_covered(before, self._seat)):
            lines.append(tr("A bot is playing for you. Press Enter to take over.") + BELL)
        return lines

    def _cue(self, view: View) -> list[str]:
        if not isinstance(view.phase, Race) or view.step == self.cued_step:
            return []
        if not (legal.must_react(view) and self._can_move()):
            return []
        self.cued_step = view.step
        if view.phase.kind is RaceKind.SLAP:
            # Translators: one short word, whose first sound differs from that of RACE!
            return [trc("spoken cue to slap a mosquito", "SLAP!") + BELL]
        cue = trc("spoken cue to throw a card onto a cockroach", "RACE!")
        if legal.must_pick_throw(view):
            cue = " ".join((cue, tr("Type the card that matches.")))
        return [cue + BELL]

    def _question(self, view: View, now: float) -> list[str]:
        """Put again if the default changes, as when its card is sneaked away."""
        move = legal.default_move(view) if self._can_move() else None
        if move is None or now < self._asks_from:
            self._asked = None
            return []
        if self._asked is not None and self._asked[0] == move:
            return []
        self._asked = move, now
        bell = "" if isinstance(view.phase, Scoring) else BELL
        return [f"{describe.question(view, names_at(self.table))}{bell}"]

    def _warning(self, view: View) -> list[str]:
        wait = self._seconds_to_warning()
        if wait is None or wait > 0:
            return []
        assert isinstance(view.phase, Turn | Giving)
        self._warned_of = view.phase.deadline
        left = max(1, math.ceil((view.phase.deadline - self.table.now()) / 1000))
        return [trn("{count} second left.", "{count} seconds left.", left) + BELL]

    def _is_asked(self, view: View) -> bool:
        return self._can_move() and legal.default_move(view) is not None

    def _can_move(self) -> bool:
        info = self.table.info
        if info.coaching is not None and info.coaching.outcome is not Outcome.OPEN:
            return False
        return not (info.paused or _is_covered(info, self.table.seat))


def _pause(info: TableInfo) -> str:
    if not info.paused:
        return tr("Play goes on.")
    if missing := [label.name for label in info.seats if label.away]:
        return tr("Paused. Waiting for {names}.", names=listed(missing))
    return tr("Paused. Waiting for the players.")


def _last_call_s(info: TableInfo | None) -> int | None:
    return info.heat.ends_in_s if info and info.heat else None


def _coach(coaching: Coaching) -> str:
    words = lessons.advice(coaching, typed=True)
    if coaching.outcome is Outcome.GRADUATED:
        # Translators: "leave" is typed, and stays in English.
        return " ".join((words, tr("Or type leave.")))
    if coaching.outcome is Outcome.OPEN:
        return f"{full_stop(lessons.title(coaching))} {words}"
    return words


def _is_covered(info: TableInfo, seat: int | None) -> bool:
    return seat is not None and info.seats[seat].away
