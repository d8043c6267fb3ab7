"""The host's commands in the waiting room."""

from moth_tui.bots.levels import Level
from moth_tui.contract import Link, Refused
from moth_tui.plain import describe
from moth_tui.plain.commands.command import Command, Reply, choose, place_of
from moth_tui.plain.naming import find_seat, names_at


def _add(link: Link, typed: str) -> None:
    place, words = place_of(link), [word for word in typed.lower().split() if word != "bot"]
    level = Level(choose(" ".join(words), *Level)) if words else None
    place.add_bot()
    if level is not None:
        place.set_level(len(place.room.chairs) - 1, level)


def _remove(link: Link, name: str) -> None:
    place = place_of(link)
    bots = [seat for seat, chair in enumerate(place.room.chairs) if chair.level is not None]
    if not bots:
        raise Refused("There is no bot to remove")
    place.remove_bot(bots[-1] if name.lower() in ("", "bot") else find_seat(name, names_at(place)))


def _level(link: Link, typed: str) -> None:
    place, (name, _, level) = place_of(link), typed.rpartition(" ")
    place.set_level(find_seat(name, names_at(place)), Level(choose(level, *Level)))


def _oldest(link: Link, name: str) -> Reply:
    place = place_of(link)
    seat = find_seat(name, names_at(place))
    is_already = seat == place.room.oldest
    place.mark_oldest(seat)
    return [f"{names_at(place)[seat]} is the first Guard already."] * is_already


def _rule(name: str, rule: str, on: str, off: str, summary: str) -> Command:
    def run(link: Link, typed: str) -> Reply:
        place = place_of(link)
        room = place.room
        rules = {"public": room.public, "single_round": room.single_round, "relaxed": room.relaxed}
        place.configure(**rules | {rule: choose(typed, on, off) == on})
        is_unchanged = describe.choices(room) == describe.choices(place.room)
        return ["It is so already."] * is_unchanged

    return Command(f"{name} {on} or {off}", summary, run)


COMMANDS = (
    Command("start", "deal; Enter alone does too", lambda link, _: place_of(link).start()),
    Command("add [LEVEL]", "seat a bot: easy, normal or hard", _add, ("bot",)),
    Command("remove [BOT]", "send a bot away", _remove),
    Command("level BOT LEVEL", "change a bot's skill", _level),
    Command("oldest NAME", "choose the first Guard", _oldest),
    _rule("length", "single_round", "short", "full", "one round, or one for each player"),
    _rule("timers", "relaxed", "relaxed", "normal", "relaxed ones are four times as long"),
    _rule("make", "public", "public", "private", "the lobby lists a public table"),
)
