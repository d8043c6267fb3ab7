"""Results and leagues for someone who names a code, which is a guess like any other."""

from moth_tui.contract.notices import Reason
from moth_tui.contract.results import League, Result
from server.hub import codes
from server.hub.people.guesses import Guesses
from server.hub.people.person import Identity
from server.hub.people.roster import fitted
from server.store import Store


def result_under(store: Store, guesses: Guesses, reader: Identity, typed: str) -> Result:
    code = codes.table_code(typed)
    guesses.check(reader)
    if (result := store.results.latest(code)) is None:
        raise guesses.wrong(reader, Reason.NO_RESULTS, code)
    return result


def league_under(
    store: Store, guesses: Guesses, reader: Identity, typed: str, guest_name: str
) -> League:
    """The rivals are those of the reader's key, or else of the guest of that name."""
    code = result_under(store, guesses, reader, typed).code
    player = None if reader.key is None else store.players.by_key(reader.key)
    return store.results.league(code, player.id if player else None, fitted(guest_name))
