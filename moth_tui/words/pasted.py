"""Whatever someone pastes where a code is asked for: any kind of code, a link or an ssh line."""

import re
from urllib.parse import unquote

from moth_tui.contract.session import Session
from moth_tui.contract.values import REJOIN_CODE
from moth_tui.language import tr
from moth_tui.words.notices import BadInput
from moth_tui.words.verbs import find_verb

LONGEST_PASTE = 500
_VERB_AND_CODE = re.compile(
    r"(?:^|(?<!/)[\s/])(join|watch|rejoin|link)[\s/]+([^\s/?#'\"]+)", re.IGNORECASE
)
_AFTER_A_CODE = ".,;:!)>`"


def follow_code(session: Session, typed: str) -> None:
    """Raises `BadInput` or `Refused`."""
    typed = typed.strip()
    if (found := _VERB_AND_CODE.search(typed)) and (verb := find_verb(found[1])):
        verb.run(session, unquote(found[2]).rstrip(_AFTER_A_CODE))
    elif "://" in typed or typed.startswith("ssh "):
        raise BadInput(
            tr(
                "That has no code in it. An invitation ends in one, as in: {example}",
                example="join lunch",
            )
        )
    elif not REJOIN_CODE.fullmatch(secret := typed.rstrip(_AFTER_A_CODE)):
        session.join(typed)
    elif session.account.is_link_code(secret):
        session.account.offer_link(secret)
    else:
        session.rejoin(secret)
