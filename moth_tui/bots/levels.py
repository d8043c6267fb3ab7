"""The bots a table can seat, as players know them."""

from enum import StrEnum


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
    Level.EASY: "dreamy, and slow to accuse",
    Level.NORMAL: "steady, and waits for an opening",
    Level.HARD: "baits, watches and remembers",
}
