"""Lets a press act only on what the player could see when they made it.

A press is late when it arrives too soon after its control changed to be a reaction to the new one.
It is a repeat when it closely follows the same press, as in a double click. Either kind is dropped
if it would now do something other than what the player was looking at. Nothing is ever delayed.
"""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from moth_tui.contract.terminal import Terminal
from moth_tui.ui.canvas.pane import Scene, control_in
from moth_tui.ui.widgets.hints import Hints

_REACTION_S = 0.3
"""Nobody sees a new control and presses it on purpose sooner than this, after their ping."""
_REPEAT_GAP_S = 0.4
_LONGEST_REPEAT_S = 1.0
"""Whoever keeps pressing for longer has had the time to look."""
_MOST_FRAMES = 12
_CLICK = "click"


class Offer(Struct, frozen=True, gc=False):
    """What one frame offers to be pressed."""

    at: float
    page: object
    holder: object
    """The question or the prompt that has the keyboard, if the page does not."""
    hints: Hints
    """The page's own, even where others are shown in their place."""
    focus: str
    """The name of the menu item that Enter would choose."""
    scene: Scene


class Pace(NamedTuple):
    ping_s: float
    speed: float
    """Of the game. In a faster one, every time here is shorter."""
    is_urgent: bool
    """The press is part of a race, and so is never taken to be late."""


class _Meaning(NamedTuple):
    """What a press would do."""

    control: object
    action: str | None = None
    """None for a control that is waiting for its turn, and stands for whatever that brings."""

    def is_kept_by(self, now: "_Meaning | None") -> bool:
        return now is not None and self.control == now.control and self.action in (None, now.action)


class _Run(NamedTuple):
    """Presses of one key, or clicks, in quick succession."""

    key: str
    seen: Offer
    began_at: float
    last_at: float


class PressGuard:
    def __init__(self) -> None:
        self._frames: deque[Offer] = deque(maxlen=_MOST_FRAMES)
        self._run: _Run | None = None
        self._expected: Offer | None = None
        """The frame that answered the player's last press, and so cannot have surprised them."""
        self._awaits_answer = False

    @property
    def shown(self) -> Offer | None:
        return self._frames[-1] if self._frames else None

    def show(self, offer: Offer, ping_s: float) -> None:
        """Call it for each frame that was written."""
        frames = self._frames
        frames.append(offer)
        while len(frames) > 1 and frames[1].at <= offer.at - ping_s - _REACTION_S:
            frames.popleft()
        if self._awaits_answer:
            self._expected, self._awaits_answer = offer, False

    def allows_key(self, key: str, now: Offer, pace: Pace) -> bool:
        """`now` is what a frame would offer as the key arrives."""
        seen = self._seen(now, pace)
        if self._awaits_answer:
            seen = now
        elif self._expected is not None and self._expected.at >= seen.at:
            seen = self._expected
        return self._allows(key, lambda offer: _of_key(offer, key), seen, now, pace.speed)

    def allows_click(self, x: int, y: int, terminal: Terminal, now: Offer, pace: Pace) -> bool:
        if self.shown is None or self.shown.page is not now.page:
            return False
        seen = self._seen(now, pace)
        return self._allows(_CLICK, lambda o: _of_click(o, terminal, x, y), seen, now, pace.speed)

    def note_slap(self, now: Offer) -> None:
        """A click that slaps is never judged, but its repeats are."""
        self._run = _Run(_CLICK, now, now.at, now.at)

    def _seen(self, now: Offer, pace: Pace) -> Offer:
        """The last frame to which a press could be a reaction, or else the first that is kept."""
        if pace.is_urgent:
            return now
        latest = now.at - pace.ping_s - _REACTION_S / pace.speed
        older = (offer for offer in reversed(self._frames) if offer.at <= latest)
        return next(older, self._frames[0] if self._frames else now)

    def _allows(
        self,
        key: str,
        meaning: Callable[[Offer], _Meaning | None],
        seen: Offer,
        now: Offer,
        speed: float,
    ) -> bool:
        at, run, began_at = now.at, self._run, now.at
        if (
            run is not None
            and run.key == key
            and at - run.last_at < _REPEAT_GAP_S / speed
            and at - run.began_at < _LONGEST_REPEAT_S / speed
        ):
            seen, began_at = run.seen, run.began_at
        meant = meaning(seen)
        if meant is not None and not meant.is_kept_by(meaning(now)):
            self._run = _Run(key, seen, began_at, at)
            return False
        self._run, self._awaits_answer = _Run(key, now, at, at), True
        return True


def _of_key(offer: Offer, key: str) -> _Meaning | None:
    if offer.holder is None:
        return _on_page(offer, key)
    return _Meaning(offer.holder) if key in ("enter", "escape") else None


def _of_click(offer: Offer, terminal: Terminal, x: int, y: int) -> _Meaning | None:
    if (control := control_in(offer.scene, terminal, x, y)) is None:
        return None
    place, action = _on_page(offer, control.key) or (None, None)
    return _Meaning((offer.page, offer.holder, control, place), action)


def _on_page(offer: Offer, key: str) -> _Meaning | None:
    hint = next((hint for hint in offer.hints if hint.is_for(key)), None)
    if key == "enter":
        action = hint.words if hint is not None and hint.is_ready else None
        return _Meaning((offer.page, offer.focus), action)
    return None if hint is None else _Meaning(key, hint.words)
