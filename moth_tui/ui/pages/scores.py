"""A round's scores, and the reveal of who sneaked what."""

import math

from moth_tui.contract.session import TableHandle
from moth_tui.contract.values import SeatRequest
from moth_tui.game.commands import Ready
from moth_tui.game.phases import Scoring
from moth_tui.game.story import Fate, RoundStory
from moth_tui.ui.art import inks
from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.pages.at_table import CHAT, LEAVE, AtTablePage
from moth_tui.ui.pages.menu import heading
from moth_tui.ui.pages.page import HELP, Host
from moth_tui.ui.widgets.footer import Hint
from moth_tui.words import sentences, text
from moth_tui.words.reveal import rustle_sentence

_MARKS = {
    Fate.GOT_AWAY: ("●", inks.GOOD),
    Fate.CAUGHT: ("x", inks.BAD),
    Fate.KEPT: ("-", inks.MUTED),
    Fate.FOOLED_GUARD: ("!", inks.ACCENT),
    Fate.IGNORED: ("~", inks.MUTED),
}
_SCROLL = {"up": -1, "down": 1, "pageup": -3, "pagedown": 3}
# An Enter meant for the last turn must not skip the scores.
_SETTLE_S = 0.7


class ScoresPage(AtTablePage):
    def __init__(self, host: Host, table: TableHandle) -> None:
        super().__init__(host, table)
        self._story = table.story().rounds[-1]
        self._first = 0
        self._heeds_enter_at = host.timeline.now + _SETTLE_S / self.view.options.speed

    @property
    def _phase(self) -> Scoring:
        assert isinstance(self.view.phase, Scoring)
        return self.view.phase

    def hints(self) -> tuple[Hint, ...]:
        seat, go_on = self.table.seat, []
        if seat is None and self.table.seat_request is SeatRequest.NONE:
            go_on = [Hint("Enter", "take a bot's seat", "enter")]
        elif seat is not None and seat not in self._phase.ready:
            go_on = [Hint("Enter", "go on", "enter")]
        return *go_on, Hint("↑↓", "scroll"), CHAT, LEAVE, HELP

    def press(self, key: str, at: float) -> None:
        if key in _SCROLL:
            self._first += _SCROLL[key]
        elif key == "enter" and self.table.seat is None:
            self.table.ask_for_seat()
        elif key == "enter" and at >= self._heeds_enter_at:
            self.table.move(Ready(self.view.step))
        else:
            super().press(key, at)

    def draw(self, picture: Picture) -> None:
        view, phase, names = self.view, self._phase, self.names
        left = max(1, (picture.width - 78) // 2)
        width, y = picture.width - 2 * left, int(picture.height > 20)
        heading(picture, left, y, width, f"Round {view.round} scores")
        picture.put(left + 2, y + 1, f"{sentences.ending(phase.ending, phase.finisher, names)}.")
        track_x = left + 47
        track = width - 48 if width > 70 else 0
        picture.put(left + 15, y + 2, "cards bugs moths  round  total", inks.MUTED)
        picture.put(track_x, y + 2, "the round, from start to end"[:track], inks.MUTED)
        ranked = sorted(range(len(names)), key=lambda seat: view.seats[seat].total)
        for row, seat in enumerate(ranked, y + 3):
            tally, tone = phase.tallies[seat], inks.ACCENT if seat == view.seat else inks.STRONG
            held = f"{tally.numbers:>5}{tally.actions:>5}{tally.moths:>6}"
            spans = (
                (text.pad(names[seat], 13), tone),
                (held, inks.MUTED),
                (f"{tally.points:>+7}", inks.BAD if tally.points else inks.GOOD),
                (f"{view.seats[seat].total:>7}", tone),
            )
            picture.spans(left + 2, row, spans)
            _draw_track(picture, track_x, row, track, self._story, seat)
        y += 3 + len(names)
        if (race := self.host.feed.times.value) and self._round_ended_soon_after(race.at):
            times = ", ".join(
                sentences.reaction(entry, names) for entry in race.times if entry.time_ms
            )
            picture.put(left + 2, y, text.cut(f"Last race: {times}", width - 2), inks.MUTED)
        bottom = picture.height - 2 - (picture.height > 20)
        self._draw_reveal(picture, left, range(y + 1, bottom), width)
        self.draw_talk(picture, left + 2, range(bottom, picture.height - 1))
        self._draw_wait(picture, picture.height - 1)

    def _round_ended_soon_after(self, at: int) -> bool:
        ended_at = self._phase.deadline - self.view.options.scores_ms
        return ended_at - at <= self.view.options.gift_ms

    def _draw_reveal(self, picture: Picture, x: int, rows: range, width: int) -> None:
        rustles, room = self._story.rustles, len(rows) - 1
        self._first = max(0, min(self._first, len(rustles) - room))
        missed = sum(rustle.fate is Fate.GOT_AWAY for rustle in rustles)
        title = f"What really happened: the Guard missed {sentences.plural(missed, 'card')}"
        heading(picture, x, rows.start, width, title)
        if not rustles:
            picture.put(x + 2, rows.start + 1, "Nobody so much as rustled.", inks.MUTED)
        for y, rustle in zip(rows[1:], rustles[self._first :], strict=False):
            mark, tone = _MARKS[rustle.fate]
            minutes, seconds = divmod(rustle.at // 1000, 60)
            words = (
                rustle_sentence(rustle, self.names),
                inks.TEXT if rustle.card else inks.MUTED,
            )
            clock = (f"{minutes}:{seconds:02} ", inks.MUTED)
            picture.spans(x + 2, y, (clock, (f"{mark} ", tone), words))
        if (more := len(rustles) - self._first - room) > 0:
            picture.right(x + width, rows.start, f" ↓ {more} more", inks.ACCENT)

    def _draw_wait(self, picture: Picture, y: int) -> None:
        view, phase, now = self.view, self._phase, self.table.now()
        left = max(0, math.ceil((phase.deadline - now) / 1000))
        if not self.table.info.paused:
            self.host.timeline.redraw_at(
                self.host.timeline.now + ((phase.deadline - now) % 1000 or 1000) / 1000
            )
        what = "the next round" if view.round < view.rounds else "the result"
        if view.seat is not None and view.seat not in phase.ready:
            picture.centre(y, f" Enter: on to {what} ({left} s) ", inks.CHOSEN)
            picture.spot(0, y, picture.width, 1, "enter")
        else:
            slow = [name for seat, name in enumerate(self.names) if seat not in phase.ready]
            who = sentences.listed(slow) if len(slow) < 3 else f"{len(slow)} players"
            picture.centre(y, f"Waiting for {who} ({left} s)", inks.MUTED)


def _draw_track(picture: Picture, x: int, y: int, width: int, story: RoundStory, seat: int) -> None:
    if not width:
        return
    picture.put(x, y, "─" * width, inks.EDGE)
    for rustle in story.rustles:
        if rustle.seat == seat:
            picture.put(x + rustle.at * width // (story.length_ms + 1), y, *_MARKS[rustle.fate])
