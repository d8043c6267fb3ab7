"""Commands about who one is: the record, the name, the face and other devices."""

from msgspec.structs import replace

from moth_tui.contract.account import Account
from moth_tui.contract.records import COLOURS, FACES
from moth_tui.contract.session import Session
from moth_tui.plain.commands.command import Command, Reply, choose
from moth_tui.words import account as words
from moth_tui.words.leaderboard import record_words
from moth_tui.words.notices import BadInput
from moth_tui.words.sentences import plural


def offer_lines(account: Account) -> list[str]:
    """What someone who could not have their name can type. It waits for no answer."""
    if (offer := account.name_offer()) is None:
        return []
    lines = []
    if offer.namesake is not None:
        lines.append(
            f"Are you {offer.namesake}? Then type link on your other device, and its answer here."
        )
    lines.append(f"To choose a name, type name and the new one. To keep it: name {account.name}")
    if offer.choices:
        lines.append(f"These are free: {', '.join(offer.choices)}.")
    return lines


def _profile(session: Session, _: str) -> Reply:
    account = session.account
    if (profile := account.profile()) is None:
        return [f"You are {account.name}, a guest.", words.why_no_record(account.has_key)]
    ever = profile.all_time
    lines = [
        f"You are {account.name}: {record_words(ever)}.",
        f"This week: {plural(profile.week.wins, 'win')} in {plural(profile.week.games, 'game')}.",
        f"{plural(ever.moths_smuggled, 'moth')} smuggled.",
    ]
    if ever.catch_rate is not None:
        lines.append(f"{ever.catch_rate:.0%} of your accusations were right.")
    if ever.best_slap_ms is not None:
        lines.append(f"Best slap {ever.best_slap_ms} ms, median {ever.median_slap_ms} ms.")
    lines.append(words.beaten_line(profile.rivals_beaten))
    if profile.keys > 1:
        lines.append(f"{profile.keys} devices are linked.")
    return lines


def _name(session: Session, name: str) -> Reply:
    account = session.account
    if name:
        account.rename(name)
    return [f"You are {account.name}.", *offer_lines(account)]


def _face(session: Session, typed: str) -> Reply:
    account = session.account
    if typed:
        account.choose_look(replace(account.settings.look, face=choose(typed, *FACES)))
        return [f"Your face: {account.settings.face}."]
    return [f"Your face: {account.settings.face}.", f"The faces are: {', '.join(FACES)}."]


def _colour(session: Session, typed: str) -> Reply:
    account = session.account
    if typed:
        account.choose_look(replace(account.settings.look, colour=choose(typed, *COLOURS)))
        return [f"Your colour: {account.settings.colour}."]
    return [f"Your colour: {account.settings.colour}.", f"The colours are: {', '.join(COLOURS)}."]


def _link(session: Session, code: str) -> Reply:
    if code:
        session.account.link_key(code)
        return None
    link = session.account.link_code()
    lines = [f"On your other device, within {link.minutes} minutes, type: link {link.code}"]
    if url := words.link_url(link):
        lines.append(f"Or, in a browser, open {url}")
    return lines


def _yes(session: Session, _: str) -> None:
    session.account.answer_link(True)


def _no(session: Session, _: str) -> Reply:
    session.account.answer_link(False)
    return ["Nothing was linked."]


def _delete(session: Session, name: str) -> Reply:
    """Typing the name is the confirmation, so that a stray `yes` can delete nothing."""
    account = session.account
    if not account.guest and name.casefold() != account.name.casefold():
        raise BadInput(f"To delete your name and results for good, type: delete {account.name}")
    account.delete()
    return [words.DELETED.format(name=account.name)]


COMMANDS = (
    Command("profile", "your record", _profile),
    Command("name [NAME]", "hear or change your name", _name),
    Command("face [ANIMAL]", "the face that others see", _face),
    Command("colour [COLOUR]", "the colour that others see", _colour, ("color",)),
    Command("link [CODE]", "be one player on two devices", _link),
    Command("yes", "merge the two records, when link asks", _yes),
    Command("no", "keep the two records apart, when link asks", _no),
    Command("delete [NAME]", "delete your record, in the lobby", _delete),
)
