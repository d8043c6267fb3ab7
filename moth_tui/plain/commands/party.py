"""Commands for someone in a party."""

from moth_tui.contract.party import PartyHandle, PartyStage
from moth_tui.contract.session import Session
from moth_tui.plain.commands.command import Command, Reply
from moth_tui.plain.party import standings
from moth_tui.words.invitations import invite_words, rejoin_line
from moth_tui.words.notices import BadInput


def _party(session: Session) -> PartyHandle:
    assert session.party is not None
    return session.party


def _watch(session: Session, number: str) -> None:
    if number and not (number.isascii() and number.isdigit()):
        raise BadInput("Name a table by its number, as in: watch 2")
    _party(session).watch(int(number) if number else None)


def _sit(session: Session, _: str) -> None:
    party = _party(session)
    if party.presence is not None and party.info.stage is not PartyStage.FINISHED:
        raise BadInput("You are in this party already")
    party.play()


def _invite(session: Session, _: str) -> Reply:
    party = _party(session)
    invitation, code = party.info.invitation, party.info.code
    way_back = rejoin_line(invitation, party.rejoin_code, plain=True)
    lines = [invite_words(invitation, code)]
    return [*lines, f"If you are cut off: {way_back}"] if way_back else lines


def _leave(session: Session, confirmation: str) -> None:
    party = _party(session)
    is_costly = party.presence is not None and party.info.stage is not PartyStage.FINISHED
    if is_costly and confirmation.lower() != "now":
        raise BadInput("That leaves the party. To do it, type: leave now")
    party.leave()


THROUGHOUT = (
    Command(
        "standings",
        "everyone's points, and the tables",
        lambda session, _: standings(_party(session).info),
    ),
    Command("watch [TABLE]", "watch that table, or the leader's", _watch),
)
BETWEEN_HEATS = (
    Command("say TEXT", "chat", lambda session, text: _party(session).say(text), ("chat",)),
    Command("invite", "how others join, and how a guest gets back", _invite),
    Command("sit", "stop watching and play", _sit, ("rematch",)),
    Command("leave [now]", "go to the lobby", _leave, ("lobby",)),
)
