"""A party's heats and standings as sentences."""

from moth_tui.contract.party import PartyInfo, PartyStage, Presence
from moth_tui.contract.values import HeatLabel
from moth_tui.language import Phrase, tr, trc, trn

POINTS_RULE = Phrase(
    "First at a table gets 12 points and last gets 0. The final counts double, plus 12."
)
FINAL_RULE = Phrase(
    "A tie for a seat in the final goes to whoever held fewer points in an average heat."
)


def heat_title(heat: HeatLabel) -> str:
    if heat.is_final:
        return trc("title bar", "the final")
    return trc("title bar", "heat {heat}, table {table}", heat=heat.number, table=heat.table)


def heat_sentence(heat: HeatLabel) -> str:
    if heat.is_final:
        return tr("The final.")
    return tr("Heat {heat}, table {table}.", heat=heat.number, table=heat.table)


def last_call(heat: HeatLabel) -> str | None:
    if heat.ends_in_s is None:
        return None
    return tr("Last call: {seconds} s", seconds=heat.ends_in_s)


def party_status(info: PartyInfo, presence: Presence | None) -> str:
    """What someone who is not at a table is waiting for."""
    if presence is Presence.TOO_LATE:
        return tr("The final has begun, so no heat is left for you. You can watch it.")
    if presence is Presence.AWAY:
        return tr("You are left out while you are away. Any key or tap brings you back.")
    if info.stage is PartyStage.PAUSED:
        return tr("Paused: waiting for the others to come back.")
    if (seconds := info.starts_in_s) is not None:
        if info.is_final:
            return tr("The final starts in {seconds} s.", seconds=seconds)
        return tr("Heat {heat} starts in {seconds} s.", heat=info.heat + 1, seconds=seconds)
    if info.is_final:
        return tr("The results come when the last heat ends.")
    status = trn(
        "Heat {heat}: {count} table still playing.",
        "Heat {heat}: {count} tables still playing.",
        sum(table.playing for table in info.tables),
        heat=info.heat,
    )
    return status if presence is None else " ".join((status, tr("You are in the next.")))
