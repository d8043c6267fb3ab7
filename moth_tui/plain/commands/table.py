"""Commands for anyone at a table, before, during and after a game."""

from moth_tui.contract import Link, Refused
from moth_tui.game.phases import Finished
from moth_tui.plain import describe
from moth_tui.plain.commands.command import Command, Reply, place_of


def _is_playing(link: Link) -> bool:
    view = place_of(link).view
    return view is not None and not isinstance(view.phase, Finished)


def _invite(link: Link, _: str) -> Reply:
    place = place_of(link)
    return list(filter(None, (describe.invite(place.room), describe.way_back(place))))


def _sit(link: Link, _: str) -> Reply:
    place = place_of(link)
    if place.seat is not None:
        raise Refused("You have a seat already")
    place.ask_for_seat()
    return ["You get a bot's seat when one comes free."] * (place.seat is None)


def _rematch(link: Link, _: str) -> Reply:
    place = place_of(link)
    if place.seat is None:
        return _sit(link, "")
    if place.view is None or _is_playing(link):
        raise Refused("A rematch is for after the game")
    place.rematch()
    return ["You are ready."] * (place.seat in place.room.rematch)


def _leave(link: Link, confirmation: str) -> None:
    place = place_of(link)
    is_costly = _is_playing(link) and place.seat is not None and place.room.coaching is None
    if is_costly and confirmation.lower() != "now":
        raise Refused("That gives your seat up for good. To do it, type: leave now")
    place.leave()


COMMANDS = (
    Command(
        "table",
        "how things stand",
        lambda link, _: describe.table(place_of(link)),
        ("t", "status"),
    ),
    Command("say TEXT", "chat", lambda link, text: place_of(link).say(text), ("chat",)),
    Command("invite", "how others join, and how a guest gets back", _invite),
    Command("sit", "stop watching and take a seat", _sit),
    Command("rematch", "play again", _rematch),
    Command("reopen", "back to the waiting room", lambda link, _: place_of(link).reopen()),
    Command("leave [now]", "go to the lobby", _leave, ("lobby",)),
)
