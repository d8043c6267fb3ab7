"""A short line means what it meant when it was typed, whatever has happened since."""

from collections import deque
from collections.abc import Sequence

from moth_tui.contract.values import News
from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game import lamp, legal
from moth_tui.game.views import Sight, View
from moth_tui.plain.naming import card_typed, read_card

_TOO_NEW_S = 0.5
"""Nobody hears a line and types its answer any sooner."""


class Hearing:
    """The views that were lately put into words."""

    def __init__(self) -> None:
        self._told: deque[tuple[float, View]] = deque(maxlen=32)

    def tell(self, view: View, news: Sequence[News], now: float) -> None:
        # Whoever has just answered expects the next question, and may answer it at once.
        if _has_answered(view.seat, news):
            self._told.clear()
        if not self._told or self._told[-1][1] != view:
            self._told.append((now, view))

    def spell_out(self, line: str, at: float) -> str:
        """The line with what it leaves out filled in, where newer events would change that."""
        if not self._told:
            return line
        newest = self._told[-1][1]
        heard_by = at - _TOO_NEW_S / newest.options.speed
        heard = next((view for told, view in reversed(self._told) if told <= heard_by), newest)
        return _spell_out(line.lower(), heard, newest) or line


def _has_answered(seat: int | None, news: Sequence[News]) -> bool:
    """A move that the time limit made for the seat does not count."""
    kinds = ev.TimedOut, ev.Played, ev.Drew, ev.Gave, ev.Declined, ev.Reacted
    own = [type(item) for item in news if isinstance(item, kinds) and item.seat == seat]
    return bool(own) and ev.TimedOut not in own


def _spell_out(line: str, heard: View, newest: View) -> str | None:
    if newest.is_guard and line.startswith("a "):
        return f"aim {line.removeprefix('a ')}"  # Not the card "a 2".
    if line in ("c", "caught", "caught!", "accuse"):
        return _accusation(heard, newest)
    if line in ("a", "aim"):
        is_chasing = any(seat.rustle and not seat.rustle.sight for seat in heard.seats)
        target = lamp.next_aim(heard) if is_chasing and heard.is_guard else None
        return None if target is None else f"aim {target + 1}"
    default = legal.default_move(heard)
    if read_card(line):
        if isinstance(default, cmd.Play | cmd.Draw):
            return f"play {line}"
        if isinstance(default, cmd.Give | cmd.Decline):
            return f"give {line}"
        is_thrown = legal.must_pick_throw(heard) or legal.must_pick_throw(newest)
        return f"throw {line}" if is_thrown else None
    if line in ("p", "play") and isinstance(default, cmd.Play):
        return f"play {card_typed(default.card)}"
    if line in ("g", "give") and isinstance(default, cmd.Give):
        return f"give {card_typed(default.card)} to {default.to + 1}"
    return None


def _accusation(heard: View, newest: View) -> str | None:
    """A card that the lamp has just shown comes first, because accusing that is never wrong."""
    seats = newest.seats
    if not heard.is_guard or any(seat.rustle and seat.rustle.sight is Sight.CARD for seat in seats):
        return None
    suspect = lamp.suspect(heard)
    if suspect is None or lamp.suspect(newest) is None:
        return None
    return f"caught {suspect + 1}"
