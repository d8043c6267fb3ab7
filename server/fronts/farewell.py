"""What stays on the terminal once the full screen has gone."""

from moth_tui.words.results import result_lines
from server.hub.session import Session


def with_results(session: Session, farewell: str) -> str:
    """Puts first the last result that this person was shown."""
    if session.last_result is None:
        return farewell
    return "\n".join([*result_lines(session.last_result), "", farewell])
