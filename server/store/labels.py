"""A result as it is stored: with a label in place of each name, which says whose it is.

A label is `player:ID`, `program:ID`, or `name:NAME` for a guest or a bot.
"""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from moth_tui.contract.results import Result
from server.store.database import Database
from server.store.owners import Owner, shown_name


def labelled(result: Result, owners: Sequence[Owner | None]) -> Result:
    """`owners` runs parallel to the standings, with None for a bot."""
    standings = []
    labels: dict[str, str] = {}
    for placing, owner in zip(result.standings, owners, strict=True):
        label = _label(placing.name, owner)
        is_guest = owner is not None and owner.player_id is None
        standings.append(replace(placing, name=label, guest=is_guest))
        labels.setdefault(placing.name, label)
    result = with_names(result, lambda name: labels.get(name, _label(name, None)))
    return replace(result, standings=tuple(standings))


def named(database: Database, stored: Result) -> Result:
    return with_names(stored, lambda label: shown_name(database, *read_label(label)))


def read_label(label: str) -> tuple[Owner, str]:
    """Whose it is, and the name if it holds one."""
    kind, _, value = label.partition(":")
    if kind == "name":
        return Owner(), value
    return Owner(int(value), program=kind == "program"), ""


def with_names(result: Result, new: Callable[[str], str]) -> Result:
    cheat = result.cheat
    return replace(
        result,
        standings=tuple(replace(placing, name=new(placing.name)) for placing in result.standings),
        awards=tuple(replace(a, holders=tuple(map(new, a.holders))) for a in result.awards),
        cheat=cheat and replace(cheat, cheater=new(cheat.cheater), guard=new(cheat.guard)),
    )


def _label(name: str, owner: Owner | None) -> str:
    if owner is None or owner.player_id is None:
        return f"name:{name}"
    return f"{'program' if owner.program else 'player'}:{owner.player_id}"
