"""When a screen next changes by itself. It is redrawn then, and never on a beat."""

from collections.abc import Callable
from typing import Generic, TypeVar

from moth_tui.ui.widgets.pane import Scene

_T = TypeVar("_T")
_TOGETHER_S = 0.001


class Lingering(Generic[_T]):
    """Something that is shown for a while."""

    __slots__ = ("began", "lasts_s", "until", "value")

    def __init__(self, lasts_s: float) -> None:
        self.lasts_s = lasts_s
        self.value: _T | None = None
        self.began = self.until = 0.0

    def begin(self, value: _T, now: float) -> None:
        self.value, self.began, self.until = value, now, now + self.lasts_s

    def end(self) -> None:
        self.value = None


class Timeline:
    def __init__(self, now: float) -> None:
        self.now = now
        self._redraw_at: float | None = None
        self._animation: tuple[float, Callable[[], Scene]] | None = None

    def clear(self) -> None:
        self._redraw_at = self._animation = None

    def redraw_at(self, when: float) -> None:
        if self._redraw_at is None or when < self._redraw_at:
            self._redraw_at = when

    def animate_at(self, when: float, panes: Callable[[], Scene]) -> None:
        """Cheaper than a redraw: only these panes are drawn again."""
        self._animation = when, panes

    def showing(self, lingering: Lingering[_T]) -> _T | None:
        if lingering.value is None or self.now >= lingering.until:
            return None
        self.redraw_at(lingering.until)
        return lingering.value

    def take_animation(self) -> Callable[[], Scene] | None:
        """None if there is none, or if more than it is due."""
        if self._redraw_at is not None and self._redraw_at <= self.now + _TOGETHER_S:
            return None
        animation, self._animation = self._animation, None
        return None if animation is None else animation[1]

    def wait(self) -> float | None:
        due = self._redraw_at
        if self._animation is not None and (due is None or self._animation[0] < due):
            due = self._animation[0]
        return None if due is None else max(_TOGETHER_S, due - self.now)
