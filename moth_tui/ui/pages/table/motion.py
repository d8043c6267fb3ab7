"""How far everything that moves has come, in one frame. Each asks for the frame that it needs next.

Without animation, a moving thing is shown halfway until it arrives.
"""

import math

from moth_tui.game.cards import Card
from moth_tui.game.phases import Giving, Turn
from moth_tui.game.views import View
from moth_tui.ui.pages.page import Host
from moth_tui.ui.widgets.hand import Sneak

_FLUTTER_MS = 400
_FLIGHT = 0.4, 0.7
_URGENT_S = 6


class Motion:
    __slots__ = ("_animates", "_host", "_is_paused", "_is_round", "_view", "now_ms")

    def __init__(
        self, host: Host, view: View, now_ms: int, is_paused: bool, is_round: bool
    ) -> None:
        """Only a round table has flying cards and fluttering hands, which need its room."""
        self.now_ms = now_ms
        self._host, self._view, self._is_paused = host, view, is_paused
        self._animates, self._is_round = host.animates, is_round

    def rustles(self) -> dict[int, int]:
        """The frame of each open rustle, by seat. They keep the table's time, to share redraws."""
        view, frames = self._view, {}
        for seat, other in enumerate(view.seats):
            if (rustle := other.rustle) is None or rustle.accused:
                continue
            # The window is held open for the Guard's round trip, which they must not count on.
            if view.is_guard:
                if self.now_ms >= rustle.closes_at:
                    continue
                self._redraw_at(rustle.closes_at)
            frames[seat] = 0
            if self._animates and self._is_round and seat != view.seat:
                beat = self.now_ms // _FLUTTER_MS
                frames[seat] = beat % 2
                self._redraw_at((beat + 1) * _FLUTTER_MS)
        return frames

    def swung(self) -> float:
        if (swing := self._view.swing) is None or self._view.dark:
            return 0
        return self._progress(swing.began, swing.lands_at, 5 if self._is_round else 2)

    def sneak(self) -> Sneak | None:
        card, slip = self._view.sneaking, self._view.slip
        if card is None or slip is None:
            return None
        if slip.seen or self.now_ms >= slip.ends_at:
            return Sneak(card, 0.25 if slip.seen else 1, slip.seen)
        self._redraw_at(slip.ends_at)
        return Sneak(card, self._progress(slip.began, slip.ends_at, 4), False)

    def flight(self) -> tuple[Card | None, tuple[int, float] | None]:
        """The card that a flying one will cover, and the flight as `Lamp` has it."""
        timeline, played = self._host.timeline, self._host.feed.flight
        if not (self._is_round and self._animates and self._host.terminal.has_pixels):
            return None, None
        if (flying := timeline.showing(played)) is None:
            return None, None
        steps, others = len(_FLIGHT), self._view.opponents
        step = int(steps * (timeline.now - played.began) / played.lasts_s) + 1
        timeline.redraw_at(played.began + played.lasts_s * step / steps)
        return flying[1], (others.index(flying[0]), _FLIGHT[min(step, steps) - 1])

    def countdown(self, is_mine: bool) -> tuple[int, int] | None:
        """The seconds left and allowed. Others see it once a move drags, which spares redraws."""
        phase, options = self._view.phase, self._view.options
        if not isinstance(phase, Turn | Giving) or self._is_paused:
            return None
        allowed = options.turn_ms if isinstance(phase, Turn) else options.gift_ms
        shown_from = phase.deadline - (allowed if is_mine else allowed * 2 // 3)
        if self.now_ms < shown_from:
            self._redraw_at(shown_from)
            return None
        left = max(0, math.ceil((phase.deadline - self.now_ms) / 1000))
        self._redraw_at(phase.deadline - (left - 1) * 1000, can_wait=left > _URGENT_S)
        return left, math.ceil(allowed / 1000)

    def _progress(self, began: int, ends: int, frames: int) -> float:
        """Above 0 and below 1, in so many steps."""
        frames, length = frames if self._animates else 1, max(1, ends - began)
        frame = max(1, min(frames, frames * (self.now_ms - began) // length + 1))
        if frame < frames:
            self._redraw_at(began + math.ceil(length * frame / frames))
        return frame / (frames + 1)

    def _redraw_at(self, game_ms: int, can_wait: bool = False) -> None:
        if not self._is_paused:
            timeline = self._host.timeline
            when = timeline.now + (game_ms - self.now_ms) / 1000
            (timeline.tidy_at if can_wait else timeline.redraw_at)(when)
