"""Makes one player of two keys, by a code that is shown on one device and entered on the other."""

from typing import Protocol

from moth_tui.contract.account import LinkCode
from moth_tui.contract.notices import Reason, Refused, Topic
from server.hub.people.account import AccountHub
from server.hub.people.person import Identity
from server.hub.services import Services


class LinkingHub(AccountHub, Protocol):
    services: Services


def relink(hub: LinkingHub, name: str) -> LinkCode | None:
    """A code for a player who has lost every key. None if nobody has that name."""
    if (player := hub.services.store.players.by_name(name)) is None:
        return None
    return LinkCode(player.name, hub.link_codes.issue(player.id), 10, hub.services.invitation)


def link_new_key(hub: LinkingHub, identity: Identity, code: str) -> str:
    """For a key that has no record and no session yet. Returns the name that it now has."""
    if identity.key is None:
        raise Refused(Reason.GUEST_HAS_NO_KEY)
    hub.guesses.check(identity)
    if (player_id := hub.link_codes.owner(code)) is None:
        raise hub.guesses.wrong(identity, Reason.WRONG_LINK_CODE)
    player = hub.services.store.players.link_key(player_id, identity.key)
    hub.link_codes.revoke(player_id)
    if (other_device := hub.roster.playing_as(player.id)) is not None:
        other_device.dismiss(Topic.LINKED_ELSEWHERE)
    return player.name
