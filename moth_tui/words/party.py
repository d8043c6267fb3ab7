"""A party's heats and standings as sentences."""

from moth_tui.contract.party import PartyInfo, PartyStage, Presence
from moth_tui.contract.values import HeatLabel
from moth_tui.words.sentences import plural

POINTS_RULE = "First at a table gets 12 points and last gets 0. The final counts double, plus 12."
FINAL_RULE = "A tie for a seat in the final goes to whoever held fewer points in an average heat."


def heat_title(heat: HeatLabel) -> str:
    return "the final" if heat.is_final else f"heat {heat.number}, table {heat.table}"


def last_call(heat: HeatLabel) -> str | None:
    return None if heat.ends_in_s is None else f"Last call: {heat.ends_in_s} s"


def party_status(info: PartyInfo, presence: Presence | None) -> str:
    """What someone who is not at a table is waiting for."""
    if presence is Presence.TOO_LATE:
        return "The final has begun, so no heat is left for you. You can watch it."
    if presence is Presence.AWAY:
        return "You are left out while you are away. Any key or tap brings you back."
    if info.stage is PartyStage.PAUSED:
        return "Paused: waiting for the others to come back."
    if info.starts_in_s is not None:
        what = "The final" if info.is_final else f"Heat {info.heat + 1}"
        return f"{what} starts in {info.starts_in_s} s."
    if info.is_final:
        return "The results come when the last heat ends."
    playing = plural(sum(table.playing for table in info.tables), "table")
    you = "" if presence is None else " You are in the next."
    return f"Heat {info.heat}: {playing} still playing.{you}"
