"""Names, looks, languages and link codes as sentences."""

from moth_tui.bots.rivals import RIVALS_BY_KEY
from moth_tui.contract.account import LinkCode, LinkQuestion
from moth_tui.language import LANGUAGES, Phrase, Translator, listed, tr, translator_for, trc, trn
from moth_tui.words.invitations import page_link, ssh_line
from moth_tui.words.text import NAME_CELLS, width

WHERE_TO_GET_A_CODE = Phrase(
    "If that is you, open Profile on the device that you already play on, and get a link code."
)
DELETED = Phrase("Your record is gone. You are {name} now.")


def face_names() -> dict[str, str]:
    return {
        "cat": trc("face, at most 8 cells", "Cat"),
        "owl": trc("face, at most 8 cells", "Owl"),
        "frog": trc("face, at most 8 cells", "Frog"),
        "rabbit": trc("face, at most 8 cells", "Rabbit"),
        "bear": trc("face, at most 8 cells", "Bear"),
        "ghost": trc("face, at most 8 cells", "Ghost"),
        "fox": trc("face, at most 8 cells", "Fox"),
        "mouse": trc("face, at most 8 cells", "Mouse"),
        "bat": trc("face, at most 8 cells", "Bat"),
        "pig": trc("face, at most 8 cells", "Pig"),
        "chick": trc("face, at most 8 cells", "Chick"),
        "crab": trc("face, at most 8 cells", "Crab"),
    }


def colour_names() -> dict[str, str]:
    return {
        "orange": trc("colour, at most 7 cells", "Orange"),
        "blue": trc("colour, at most 7 cells", "Blue"),
        "pink": trc("colour, at most 7 cells", "Pink"),
        "green": trc("colour, at most 7 cells", "Green"),
        "violet": trc("colour, at most 7 cells", "Violet"),
    }


def languages_for(only_ascii: bool) -> list[Translator]:
    """Those that the terminal can show."""
    translators = map(translator_for, LANGUAGES)
    return [translator for translator in translators if translator.is_latin or not only_ascii]


def why_renamed(wanted: str, name: str) -> str:
    if width(wanted) > NAME_CELLS:
        return tr("The name {wanted} is too long, so you play as {name}.", wanted=wanted, name=name)
    return tr("The name {wanted} was taken, so you play as {name}.", wanted=wanted, name=name)


def why_no_record(has_key: bool) -> str:
    """A browser always counts as having a key, and so is never sent to ssh-keygen."""
    if has_key:
        return tr("You have no record. A new one starts when you next play.")
    return tr(
        "Nothing is remembered of a guest. Connect with an SSH key to have a rating and to keep "
        "your name; ssh-keygen makes one."
    )


def beaten_line(keys: tuple[str, ...]) -> str:
    if not keys:
        return tr("You have beaten no rival yet.")
    names = listed([RIVALS_BY_KEY[key].name for key in keys])
    return trn("Rival beaten: {names}.", "Rivals beaten: {names}.", len(keys), names=names)


def merge_lines(question: LinkQuestion) -> list[str]:
    return [
        tr(
            "Games on this record: {own}. On that one: {other}.",
            own=question.own_games,
            other=question.games,
        ),
        tr(
            "If you are, the two records become one, named {name}, for good.",
            name=question.merged_name,
        ),
        tr("Say yes only if you got this code on your own device, or from the operator."),
    ]


def link_url(link: LinkCode) -> str | None:
    return page_link(link.invitation, "link", link.code)


def link_command(link: LinkCode) -> str | None:
    return None if link.invitation is None else ssh_line(link.invitation, f"link {link.code}")
