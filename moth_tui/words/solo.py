"""Playing against bots: reading `solo 4 hard`, and the level to offer after a win."""

from collections.abc import Sequence

from moth_tui.bots.levels import Level
from moth_tui.contract.values import TableInfo
from moth_tui.game.cards import MAX_PLAYERS, MIN_PLAYERS
from moth_tui.game.phases import Finished
from moth_tui.game.views import View
from moth_tui.words.notices import BadInput

_COUNTS = [str(players) for players in range(MIN_PLAYERS, MAX_PLAYERS + 1)]
_USAGE = (
    f"solo takes {MIN_PLAYERS} to {MAX_PLAYERS} players. "
    "It also takes a level, which is easy, normal or hard, as in: solo 4 hard"
)


def read_solo(words: Sequence[str]) -> tuple[int, Level | None]:
    """The players and the level. Either may be left out, and they may come in either order."""
    counts = [int(word) for word in words if word in _COUNTS]
    levels = [Level(word.lower()) for word in words if word.lower() in list(Level)]
    if len(counts) > 1 or len(levels) > 1 or len(counts) + len(levels) < len(words):
        raise BadInput(_USAGE)
    return counts[0] if counts else MIN_PLAYERS, levels[0] if levels else None


def next_level(info: TableInfo, view: View) -> Level | None:
    """For a host who has just won: one level above the hardest bot that they beat."""
    if not isinstance(view.phase, Finished) or view.seat != info.host:
        return None
    levels = list(Level)
    beaten = [levels.index(seat.level) for seat in info.seats if seat.level is not None]
    if view.seat not in view.phase.winners or not beaten or levels[max(beaten)] is Level.HARD:
        return None
    return levels[max(beaten) + 1]
