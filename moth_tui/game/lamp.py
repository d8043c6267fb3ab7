"""The race between a slipping card and the lamp, judged from a view alone.

The screen, line mode and the bots all ask here, so a key and a word mean the same.
"""

from enum import StrEnum

from moth_tui.game.cards import Card
from moth_tui.game.options import Options
from moth_tui.game.views import Sight, View

_ALERT_MS = 600
"""The reaction of the Guard whom a player is warned of."""


class Risk(StrEnum):
    """How a sneak that began now would fare against an alert Guard."""

    DARK = "dark"
    FAR = "far"
    NEAR = "near"
    WATCHED = "watched"


def travel_ms(options: Options, players: int, guard: int, origin: int, target: int) -> int:
    """The lamp sweeps over the seats in front of the Guard, and never behind the Guard's back."""
    apart = abs((origin - guard) % players - (target - guard) % players)
    return options.swing_ms + options.further_ms * max(0, apart - 1)


def spare_ms(view: View, card: Card) -> int | None:
    """How long the Guard could take to react, and still see this card slip from the view's seat.

    None while the lamp is out.
    """
    if view.dark or view.aim is None or view.seat is None:
        return None
    options, players = view.options, len(view.seats)
    origin = view.aim if view.swing is None else view.swing.origin
    travel = travel_ms(options, players, view.guard, origin, view.seat)
    return options.slip_ms(card, players) - options.allowance_ms - travel


def risk(view: View, card: Card) -> Risk:
    spare = spare_ms(view, card)
    if spare is None:
        return Risk.DARK
    if view.aim == view.seat:
        return Risk.WATCHED
    return Risk.NEAR if spare * view.options.speed >= _ALERT_MS else Risk.FAR


def next_aim(view: View) -> int | None:
    """Where the Guard's one key sends the lamp: to the newest rustle that it may yet show.

    With no such rustle it moves on a seat. None means that it is already on its way.
    """
    in_dark = [
        seat for seat, other in enumerate(view.seats) if other.rustle and other.rustle.in_dark
    ]
    unlit = [seat for seat in _rustling(view, None) if seat not in in_dark]
    if unlit:
        return None if unlit[0] == view.aim else unlit[0]
    others = view.opponents
    return None if view.aim is None else others[(others.index(view.aim) + 1) % len(others)]


def suspect(view: View) -> int | None:
    """Whom the Guard's one key accuses, or None if no rustle is open.

    A card that was seen comes first, then the lamp's seat, then the newest. A known fake is last.
    """
    doubtful = _rustling(view, None, Sight.TOO_LATE)
    watched = [seat for seat in doubtful if seat == view.aim]
    ranked = _rustling(view, Sight.CARD) + watched + doubtful + _rustling(view, Sight.EMPTY_HANDS)
    return ranked[0] if ranked else None


def _rustling(view: View, *sights: Sight | None) -> list[int]:
    """The seats that can be accused, and of which the lamp showed one of these. Newest first."""
    rustles = [
        (other.rustle.began, seat)
        for seat, other in enumerate(view.seats)
        if other.rustle is not None and not other.rustle.accused and other.rustle.sight in sights
    ]
    return [seat for _, seat in sorted(rustles, reverse=True)]
