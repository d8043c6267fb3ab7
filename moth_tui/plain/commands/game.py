"""Moves, and questions about a game. Each move has a default, so one letter is enough."""

from moth_tui.contract.session import Session
from moth_tui.game import commands as cmd
from moth_tui.game import lamp, legal
from moth_tui.game.cards import Card
from moth_tui.game.commands import Move, Rejection
from moth_tui.game.phases import Giving
from moth_tui.game.views import View
from moth_tui.language import Phrase, tr
from moth_tui.plain import describe, scores
from moth_tui.plain.commands.command import Command, Reply, table_of, view_of
from moth_tui.plain.naming import find_card, find_seat, names_at, read_card
from moth_tui.words import sentences
from moth_tui.words.notices import BadInput


def make_move(session: Session, move: Move) -> None:
    table, view = table_of(session), view_of(session)
    if (rejection := table.move(move)) is not None:
        raise BadInput(
            tr("The game is paused") if table.info.paused else sentences.refusal(rejection, view)
        )


def lay(session: Session, typed: str) -> None:
    """A card's name alone: a gift if one is due, and otherwise a play."""
    is_gift = isinstance(legal.default_move(view_of(session)), cmd.Give)
    (_give if is_gift else _play)(session, typed)


def card_to_throw(session: Session, typed: str) -> Card:
    view = _seated_view(session)
    return find_card(typed, view.hand, legal.throwable(view))


def _seated_view(session: Session) -> View:
    view = view_of(session)
    if view.seat is None:
        raise BadInput(sentences.refusal(Rejection.NOT_SEATED, view))
    return view


def _guards_view(session: Session) -> View:
    view = _seated_view(session)
    if not view.is_guard:
        raise BadInput(sentences.refusal(Rejection.NOT_GUARD, view))
    return view


def _play(session: Session, typed: str) -> None:
    view = _seated_view(session)
    default = legal.default_move(view)
    if not isinstance(default, cmd.Play | cmd.Draw):
        raise BadInput(sentences.refusal(Rejection.NOT_YOUR_TURN, view))
    if typed:
        default = cmd.Play(view.step, find_card(typed, view.hand, legal.playable(view)))
    make_move(session, default)


def _give(session: Session, typed: str) -> None:
    view = _seated_view(session)
    default = legal.default_move(view)
    if not isinstance(view.phase, Giving) or default is None:
        raise BadInput(tr("You have no gift to make now"))
    if typed.lower() == "nothing":
        default = cmd.Decline(view.step)
    elif isinstance(default, cmd.Give):
        card, name = _split_gift(typed)
        default = cmd.Give(
            view.step,
            find_card(card, view.hand, legal.giveable(view)) if card else default.card,
            find_seat(name, names_at(table_of(session))) if name else default.to,
        )
    elif typed:
        raise BadInput(sentences.refusal(Rejection.MOTH_IS_NO_GIFT, view))
    make_move(session, default)


def _split_gift(typed: str) -> tuple[str, str]:
    """The card's words and the receiver's, from `ant 2 to bo`, `ant 2 bo` or `bo ant 2`."""
    card, to, name = f" {typed.lower()}".partition(" to ")
    if to:
        return card.strip(), name
    words = typed.split()
    for size in (3, 2, 1):
        for part, rest in ((words[:size], words[size:]), (words[-size:], words[:-size])):
            if read_card(" ".join(part)):
                return " ".join(part), " ".join(rest)
    return "", typed


def _sneak(session: Session, typed: str) -> None:
    view = _seated_view(session)
    if (rejection := legal.refusal(view, cmd.Fake())) is not None:
        raise BadInput(sentences.refusal(rejection, view))
    card = find_card(typed, view.hand, ()) if typed else legal.costliest(view, [*view.hand])
    make_move(session, cmd.Sneak(card))


def _aim(session: Session, name: str) -> None:
    view = _guards_view(session)
    target = find_seat(name, names_at(table_of(session))) if name else lamp.next_aim(view)
    if target is None:
        raise BadInput(sentences.refusal(Rejection.ALREADY_AIMED, view))
    make_move(session, cmd.Aim(target))


def _accuse(session: Session, name: str) -> None:
    view = _guards_view(session)
    target = find_seat(name, names_at(table_of(session))) if name else lamp.suspect(view)
    # Speech lags, so a bare call that comes too late must not cost a card.
    if target is None:
        raise BadInput(tr("Nobody is rustling now"))
    make_move(session, cmd.Accuse(target))


def _lamp(session: Session, _: str) -> Reply:
    view, names = view_of(session), names_at(table_of(session))
    lines = [f"{describe.lamp(view, names)} {describe.guard(view, names)}"]
    if legal.can_rustle(view):
        card = legal.costliest(view, [*view.hand])
        risk = sentences.RISKS[lamp.risk(view, card)]
        costliest = tr("Your costliest is {card}.", card=sentences.card_name(card))
        lines.append(f"{costliest} {risk()}")
    return lines


def _scores(session: Session, _: str) -> Reply:
    return scores.totals(view_of(session), names_at(table_of(session)))


def _reveal(session: Session, _: str) -> Reply:
    table = table_of(session)
    if not (rounds := table.story().rounds):
        raise BadInput(tr("That is told when the round is over"))
    return scores.reveal(rounds[-1], names_at(table))


# Translators: each of these explains a command, after its name and a colon.
COMMANDS = (
    Command(
        "hand", Phrase("your cards"), lambda session, _: [describe.hand(view_of(session))], ("h",)
    ),
    Command(
        "fits",
        Phrase("what you can play"),
        lambda session, _: [describe.fits(view_of(session))],
        ("pile",),
    ),
    Command("play [CARD]", Phrase("play it, as in play 3 or play ant 2"), _play, ("p",)),
    Command(
        "draw",
        Phrase("when nothing fits"),
        lambda session, _: make_move(session, cmd.Draw(view_of(session).step)),
        ("d",),
    ),
    Command("give [CARD] [to NAME]", Phrase("make a gift"), _give, ("g",)),
    Command(
        "pass", Phrase("give nothing after a spider"), lambda session, _: _give(session, "nothing")
    ),
    Command("sneak [CARD]", Phrase("cheat it away, or your costliest"), _sneak, ("s",)),
    Command(
        "fake",
        Phrase("only pretend to sneak"),
        lambda session, _: make_move(session, cmd.Fake()),
        ("f",),
    ),
    Command("aim [NAME]", Phrase("swing the lamp to them, or to the newest rustle"), _aim, ("a",)),
    Command(
        "caught [NAME]", Phrase("accuse them, or who rustles"), _accuse, ("c", "caught!", "accuse")
    ),
    Command("lamp", Phrase("where the lamp is"), _lamp, ("l",)),
    Command("scores", Phrase("the points so far"), _scores),
    Command("reveal", Phrase("every rustle of the last round"), _reveal),
)
