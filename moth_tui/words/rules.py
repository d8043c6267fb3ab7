"""The rules in brief, for the help screen, line mode and `ssh HOST rules`."""

from moth_tui.language import Phrase

SECTIONS = (
    (
        # Translators: a heading in the rules.
        Phrase("The aim"),
        Phrase(
            "Be rid of your cards. When someone has none, the round ends, and each card you still "
            "hold costs points: 1 for a number, 5 for an insect, 10 for a moth. A game is one "
            "round for each player, and the fewest points win."
        ),
    ),
    (
        # Translators: a heading in the rules.
        Phrase("A turn"),
        Phrase(
            "Play one card that is one higher or one lower than the pile; 1 and 5 are neighbours. "
            "If nothing fits, draw one."
        ),
    ),
    (
        # Translators: a heading in the rules.
        Phrase("Insects"),
        Phrase(
            "Spider: give one card to anyone. Ant: everyone else draws. Mosquito: everyone else "
            "slaps, and the slowest gets a card from each player. Cockroach: everyone else races "
            "to throw a card of the same number on it. Moth: only the Guard may play one, and it "
            "can never be a gift."
        ),
    ),
    (
        # Translators: a heading in the rules.
        Phrase("Cheating"),
        Phrase(
            "Each turn you finish gives you one charge, to spend at any time on a rustle: sneak a "
            "card away, or only fake it. A card shows in the lamp only while it is slipping away, "
            "and a moth slips slowly, so sneak when the lamp is far from you, or best of all out. "
            "Your last card must be played honestly."
        ),
    ),
    (
        # Translators: a heading in the rules.
        Phrase("The Guard"),
        Phrase(
            "The Guard cannot cheat, but swings a lamp at rustles: get it there in time to see "
            "the card, or gamble. It is out during races and the Guard's gifts, and never shows a "
            "rustle that began then. A cheater who is caught keeps the card, is given another and "
            "becomes the Guard. After a false alarm the Guard draws a card."
        ),
    ),
    (
        # Translators: a heading in the rules.
        Phrase("Fair races"),
        Phrase(
            "The server times your reaction and takes off your ping, so a slow link does not "
            "lose. Pressing before the cue is a false start, and adds half a second."
        ),
    ),
)
CREDIT = Phrase(
    "An unofficial version of Cheating Moth (Mogel Motte) by Emely and Lukas Brand, "
    "published by Drei Magier Spiele."
)
