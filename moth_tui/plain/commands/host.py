"""The host's commands in the waiting room."""

from moth_tui.bots.levels import Level
from moth_tui.contract.room import RoomHandle
from moth_tui.contract.session import Session
from moth_tui.game.house_rules import HOUSE_RULES
from moth_tui.language import Phrase, tr
from moth_tui.plain.commands.command import Command, Reply, choose, room_of
from moth_tui.plain.naming import find_seat
from moth_tui.plain.room import choices
from moth_tui.words.notices import BadInput
from moth_tui.words.table_settings import (
    PARTY_LENGTH,
    SETTINGS,
    TIMERS,
    Choice,
    Setting,
    party_length,
    with_rule_toggled,
)


def _seat_called(room: RoomHandle, name: str) -> int:
    return find_seat(name, [label.name for label in room.info.seats])


def _add(session: Session, typed: str) -> None:
    room, words = room_of(session), [word for word in typed.lower().split() if word != "bot"]
    level = Level(choose(" ".join(words), *Level)) if words else None
    room.add_bot()
    if level is not None:
        room.set_level(len(room.info.seats) - 1, level)


def _remove(session: Session, name: str) -> None:
    room = room_of(session)
    bots = [seat for seat, label in enumerate(room.info.seats) if label.level is not None]
    if not bots:
        raise BadInput(tr("There is no bot to remove"))
    room.remove_bot(bots[-1] if name.lower() in ("", "bot") else _seat_called(room, name))


def _level(session: Session, typed: str) -> None:
    room, (name, _, level) = room_of(session), typed.rpartition(" ")
    room.set_level(_seat_called(room, name), Level(choose(level, *Level)))


def _oldest(session: Session, name: str) -> Reply:
    room = room_of(session)
    seat = _seat_called(room, name)
    is_already = seat == room.info.oldest
    room.mark_oldest(seat)
    if is_already:
        return [tr("{name} is the first Guard already.", name=room.info.seats[seat].name)]
    return None


def _read_choice(setting: Setting, typed: str) -> Choice:
    if setting is not PARTY_LENGTH:
        by_word = {choice.word: choice for choice in setting.choices}
        return by_word[choose(typed, *by_word)]
    if not (typed.isascii() and typed.isdigit()):
        raise BadInput(tr("Type the minutes as a number, as in: party 30"))
    return party_length(int(typed))


def _command(setting: Setting) -> Command:
    def run(session: Session, typed: str) -> Reply:
        room, choice = room_of(session), _read_choice(setting, typed)
        before = room.info
        if setting is TIMERS and not room.is_host:
            room.need_time(choice.value is True)
            return [tr("Your own need for time is noted. The host chooses for the table.")]
        room.configure(setting.with_choice(before.settings, choice))
        if setting is TIMERS:
            # A host in line mode who asks for normal timers does not need relaxed ones.
            room.need_time(choice.value is True)
        elif before.settings == room.info.settings:
            return [tr("It is so already.")]
        is_told = choice.sentence() in set(choices(room.info)) - set(choices(before))
        return None if is_told else [choice.sentence()]

    words = " or ".join(choice.word for choice in setting.choices)
    usage = " ".join((setting.command, "MINUTES" if setting is PARTY_LENGTH else words))
    return Command(usage, setting.note, run)


def _house_rule(session: Session, typed: str) -> Reply:
    room = room_of(session)
    if not typed:
        return [f"{name}: {rule.sentence}" for name, rule in HOUSE_RULES.items()]
    name = choose(typed.replace(" ", "-"), *HOUSE_RULES)
    room.configure(with_rule_toggled(room.info.settings, name))
    if name in room.info.settings.rules:
        return None
    return [tr("This house rule is off now: {title}.", title=HOUSE_RULES[name].title)]


COMMANDS = (
    Command(
        "start", Phrase("deal; Enter alone does too"), lambda session, _: room_of(session).start()
    ),
    Command("add [LEVEL]", Phrase("seat a bot: easy, normal or hard"), _add, ("bot",)),
    Command("remove [BOT]", Phrase("send a bot away"), _remove),
    Command("level BOT LEVEL", Phrase("change a bot's skill"), _level),
    Command("oldest NAME", Phrase("choose the first Guard"), _oldest),
    *map(_command, SETTINGS),
    Command("house [RULE]", Phrase("hear the house rules, or turn one on or off"), _house_rule),
)
