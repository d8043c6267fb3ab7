"""The house rules that a host can add to the published game. Each is declared once, here."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from moth_tui.game import events as ev
from moth_tui.game.options import Options
from moth_tui.game.views import View
from moth_tui.language import Phrase, tr


class HouseRule(NamedTuple):
    name: str
    """As it is typed and stored."""
    title_phrase: Phrase
    sentence_phrase: Phrase
    effect: Callable[[Options], Options]

    @property
    def title(self) -> str:
        return self.title_phrase()

    @property
    def sentence(self) -> str:
        return self.sentence_phrase()

    @property
    def announcement(self) -> str:
        return tr("House rule: {title}. {sentence}", title=self.title, sentence=self.sentence)


_RULES = (
    HouseRule(
        "poker-face",
        # Translators: the name of a house rule.
        Phrase("Poker face"),
        Phrase("Nothing announces a rustle or a card gone: the Guard must watch the seats."),
        lambda options: replace(options, announces_rustles=False),
    ),
    HouseRule(
        "find-the-match",
        # Translators: the name of a house rule.
        Phrase("Find the match"),
        Phrase("On a cockroach, you must pick the matching card yourself."),
        lambda options: replace(options, finds_match=False),
    ),
    HouseRule(
        "moth-plague",
        # Translators: the name of a house rule.
        Phrase("Moth plague"),
        Phrase("Five number cards have turned into moths."),
        lambda options: replace(options, extra_moths=5),
    ),
    HouseRule(
        "flickering-lamp",
        # Translators: the name of a house rule.
        Phrase("Flickering lamp"),
        Phrase("The lamp fails for about one turn in four."),
        lambda options: replace(options, flicker=0.25),
    ),
    HouseRule(
        "blitz",
        # Translators: the name of a house rule.
        Phrase("Blitz"),
        Phrase("You have a third of the usual time for a turn, and half for a gift."),
        lambda options: replace(
            options, turn_ms=options.turn_ms // 3, gift_ms=options.gift_ms // 2
        ),
    ),
    HouseRule(
        "swarm",
        # Translators: the name of a house rule.
        Phrase("Swarm"),
        Phrase("There are twice as many mosquitoes and cockroaches, so keep a finger ready."),
        lambda options: replace(options, extra_racers=10),
    ),
)
HOUSE_RULES = {rule.name: rule for rule in _RULES}


def with_rules(options: Options, names: Iterable[str]) -> Options:
    """The options of a game under these rules as well. A rule that is named twice counts once."""
    for name in names:
        if name not in options.rules:
            options = replace(HOUSE_RULES[name].effect(options), rules=(*options.rules, name))
    return options


def in_force(options: Options) -> list[HouseRule]:
    """The effects are stored with a game, so it plays on even under a rule that is since gone."""
    return [rule for rule in _RULES if rule.name in options.rules]


def is_announced(event: ev.Event, view: View) -> bool:
    """Whether a front may put this event into words or sound. One's own deeds always are."""
    if view.options.announces_rustles:
        return True
    if isinstance(event, ev.Rustled | ev.WindowClosed | ev.LampTimed | ev.Glimpsed):
        return event.seat == view.seat
    return True
