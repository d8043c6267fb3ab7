"""What stays on the terminal once the full screen has gone."""

import logging

from moth_tui.words.results import result_lines
from server.hub.session import Session
from server.store import StoreError

log = logging.getLogger(__name__)


def with_results(session: Session, farewell: str) -> str:
    """Puts first the newest result that came during this session, under a code that it was at."""
    store = session.services.store
    stayed_s = session.seconds() - session.arrived_at
    codes = {*session.recent_codes, session.code}
    try:
        results = [store.results.latest(code, within_s=stayed_s) for code in filter(None, codes)]
    except StoreError as error:
        log.warning("a farewell has no results: %s", error)
        return farewell
    newest = max(filter(None, results), key=lambda result: result.finished_at, default=None)
    return farewell if newest is None else "\n".join([*result_lines(newest), "", farewell])
