"""What one screen remembers of the news: the log, and what is shown for a moment."""

from collections import deque
from collections.abc import Sequence

from moth_tui.contract.notices import Notice
from moth_tui.contract.values import News, Said
from moth_tui.game import events as ev
from moth_tui.game.cards import Card
from moth_tui.game.phases import Finished
from moth_tui.game.views import View
from moth_tui.ui.art import inks
from moth_tui.ui.ticker import Ticker
from moth_tui.ui.timeline import Timed
from moth_tui.ui.widgets.log import Line
from moth_tui.words import sentences
from moth_tui.words.chat import said_text
from moth_tui.words.notices import notice_text

_TONES = {
    ev.Accused: inks.BAD,
    ev.GuardChanged: inks.ACCENT,
    ev.WindowClosed: inks.GOOD,
    ev.LampTimed: inks.MUTED,
}
_LOG_LINES = 40


class Feed:
    def __init__(self, earlier: "Feed | None" = None) -> None:
        """There is one for each game, and the talk goes on from an earlier one in the same room."""
        self.lines: tuple[Line, ...] = ()
        self.talk: deque[Line] = earlier.talk if earlier else deque(maxlen=8)
        """Chat and notices alone, for pages with no log."""
        self.ticker: Ticker = earlier.ticker if earlier else Ticker()
        self.verdict: Timed[ev.Accused] = Timed(2.5)
        self.close_call: Timed[ev.LampTimed] = Timed(2.5)
        self.times: Timed[ev.RaceClosed] = Timed(4.0)
        self.speech: Timed[Said] = Timed(3.0)
        self.flight: Timed[tuple[int, Card]] = Timed(0.15)
        """Who played, and the card that theirs covers."""
        self._top: Card | None = None

    def add(self, news: News, names: Sequence[str], me: int | None, now: float) -> None:
        if isinstance(news, Said):
            self.speech.begin(news, now)
            self.ticker.add(news)
            self._talk(f"{news.name}: {said_text(news)}", inks.CHAT)
        elif isinstance(news, Notice):
            self.note(notice_text(news))
        else:
            self._note_timed(news, names, me, now)
            if (words := sentences.sentence(news, names, me)) is not None:
                self.log(words, _TONES.get(type(news), inks.TEXT))

    def note(self, words: str) -> None:
        self._talk(words, inks.MUTED)

    def _note_timed(
        self, event: ev.Event, names: Sequence[str], me: int | None, now: float
    ) -> None:
        match event:
            case ev.Played():
                self.flight.end()
                if self._top is not None and event.seat != me:  # One's own card must feel instant.
                    self.flight.begin((event.seat, self._top), now)
                self._top = event.card
            case ev.Dealt():
                self._top = event.top
                for timed in (self.verdict, self.close_call, self.times, self.flight):
                    timed.end()
            case ev.Accused():
                self.verdict.begin(event, now)
                self.close_call.end()
            case ev.LampTimed():
                self.close_call.begin(event, now)
            case ev.RaceCued():
                self.times.end()
                self.flight.end()
            case ev.RaceClosed(decided=int()):
                self.times.begin(event, now)
                for entry in event.times:
                    if entry.time_ms is not None:
                        self.log(sentences.reaction(entry, names), inks.MUTED)

    def _talk(self, words: str, tone: int) -> None:
        self.talk.append(Line(words, tone))
        self.log(words, tone)

    def log(self, words: str, tone: int) -> None:
        self.lines = (*self.lines[1 - _LOG_LINES :], Line(words, tone))


def current(news: list[News], view: View | None) -> list[News]:
    """Without the events of an earlier game, whose seats are now other people's or nobody's."""
    stale = len(news)
    if view is not None:
        if ev.GameEnded not in map(type, news):
            return news
        ends = [index for index, item in enumerate(news, 1) if isinstance(item, ev.GameEnded)]
        earlier = ends[:-1] if isinstance(view.phase, Finished) else ends
        stale = max(earlier, default=0)
    return [item for item in news[:stale] if isinstance(item, Notice | Said)] + news[stale:]
