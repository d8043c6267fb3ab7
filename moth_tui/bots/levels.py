"""The bots a table can seat, as players know them."""

from enum import StrEnum

from moth_tui.language import Phrase, trc


class Level(StrEnum):
    """Stored by value."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


NAMES = {
    Level.EASY: ("Dozy", "Puddle", "Fluff", "Mumble", "Tuffet"),
    Level.NORMAL: ("Cricket", "Clover", "Thistle", "Bramble", "Midge"),
    Level.HARD: ("Mantis", "Hornet", "Nettle", "Widow", "Scarab"),
}
CHARACTER = {
    # Translators: how an easy bot plays, in at most 40 cells.
    Level.EASY: Phrase("Dreamy, and slow to accuse."),
    # Translators: how a normal bot plays, in at most 40 cells.
    Level.NORMAL: Phrase("Steady, and waits for an opening."),
    # Translators: how a hard bot plays, in at most 40 cells.
    Level.HARD: Phrase("Baits, watches and remembers."),
}


def level_name(level: Level) -> str:
    match level:
        case Level.EASY:
            return trc("a bot's level", "easy")
        case Level.NORMAL:
            return trc("a bot's level", "normal")
        case Level.HARD:
            return trc("a bot's level", "hard")
