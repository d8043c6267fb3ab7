"""The host's choices, each declared once. The screen's menus and line mode's commands read them."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from moth_tui.contract.room import RoomInfo
from moth_tui.contract.values import TableSettings
from moth_tui.game.house_rules import HOUSE_RULES, HouseRule
from moth_tui.language import Phrase, tr, trn

MIXED_RULES = Phrase("Each heat has another house rule.")
_PARTY_LENGTHS = (5, 10, 15, 20, 30, 45, 60)


class Choice(NamedTuple):
    value: object
    word: str
    """What is typed for it in line mode."""
    label: Callable[[], str]
    """In a menu, in at most 20 cells."""
    sentence: Callable[[], str]
    """As line mode says it."""


def _always(info: RoomInfo) -> bool:
    return True


class Setting(NamedTuple):
    field: str
    """Of `TableSettings`."""
    command: str
    note: Phrase
    choices: tuple[Choice, ...]
    applies: Callable[[RoomInfo], bool] = _always
    """Whether it matters to what would be dealt now."""

    def chosen(self, settings: TableSettings) -> Choice:
        value = getattr(settings, self.field)
        listed = next((choice for choice in self.choices if choice.value == value), None)
        return listed or party_length(value)  # Only a party's length can lie between choices.

    def with_choice(self, settings: TableSettings, choice: Choice) -> TableSettings:
        return replace(settings, **{self.field: choice.value})

    def with_next_choice(self, settings: TableSettings) -> TableSettings:
        chosen = self.chosen(settings)
        following = self.choices.index(chosen) + 1 if chosen in self.choices else 0
        return self.with_choice(settings, self.choices[following % len(self.choices)])


def party_length(minutes: int) -> Choice:
    return Choice(
        minutes,
        str(minutes),
        lambda: tr("Length: {minutes} min", minutes=minutes),
        lambda: trn("A party lasts {count} minute.", "A party lasts {count} minutes.", minutes),
    )


def _is_a_party(info: RoomInfo) -> bool:
    return info.starts_party


def _is_a_game(info: RoomInfo) -> bool:
    return not info.starts_party


PARTY_LENGTH = Setting(
    "party_minutes",
    "party",
    Phrase("Six or more play heats for this long, with the final."),
    tuple(map(party_length, _PARTY_LENGTHS)),
    _is_a_party,
)
TIMERS = Setting(
    "relaxed",
    "timers",
    Phrase("Relaxed timers are four times as long."),
    (
        Choice(True, "relaxed", Phrase("Timers: relaxed"), Phrase("Timers: relaxed.")),
        Choice(False, "normal", Phrase("Timers: normal"), Phrase("Timers: normal.")),
    ),
)
SETTINGS = (
    Setting(
        "single_round",
        "length",
        Phrase("A full game is one round for each player, of about two minutes."),
        (
            Choice(True, "short", Phrase("Length: one round"), Phrase("Length: one round.")),
            Choice(False, "full", Phrase("Length: full game"), Phrase("Length: a full game.")),
        ),
        _is_a_game,
    ),
    PARTY_LENGTH,
    TIMERS,
    Setting(
        "public",
        "make",
        Phrase("A public table is listed in the lobby."),
        (
            Choice(True, "public", Phrase("Table: public"), Phrase("The table is public.")),
            Choice(False, "private", Phrase("Table: private"), Phrase("The table is private.")),
        ),
    ),
    Setting(
        "programs",
        "programs",
        Phrase("Whether players' own programs may sit down."),
        (
            Choice(True, "on", Phrase("Programs: yes"), Phrase("Programs: welcome.")),
            Choice(False, "off", Phrase("Programs: no"), Phrase("Programs: turned away.")),
        ),
    ),
    Setting(
        "mixed_rules",
        "mix",
        Phrase("Each heat of a party can have another house rule."),
        (
            Choice(True, "on", Phrase("Mixed rules: yes"), MIXED_RULES),
            Choice(
                False, "off", Phrase("Mixed rules: no"), Phrase("Every heat has the same rules.")
            ),
        ),
        _is_a_party,
    ),
)


def settings_in_force(info: RoomInfo) -> list[tuple[Setting, Choice]]:
    """Those that matter to the next deal."""
    return [(each, each.chosen(info.settings)) for each in SETTINGS if each.applies(info)]


def house_rules_in_force(info: RoomInfo) -> list[HouseRule]:
    """Of the next deal. A party with mixed rules names each heat's as it is dealt."""
    if info.starts_party and info.settings.mixed_rules:
        return []
    return [rule for name, rule in HOUSE_RULES.items() if name in info.settings.rules]


def with_rule_toggled(settings: TableSettings, name: str) -> TableSettings:
    chosen = set(settings.rules) ^ {name}
    return replace(settings, rules=tuple(each for each in HOUSE_RULES if each in chosen))


NEEDS_TIME = Phrase("A player in line mode gets relaxed timers at their table.")
