"""Names and link codes as sentences."""

from moth_tui.bots.rivals import RIVALS_BY_KEY
from moth_tui.contract.account import LinkCode, LinkQuestion
from moth_tui.words.invitations import ssh_line
from moth_tui.words.text import NAME_CELLS, width

WHERE_TO_GET_A_CODE = (
    "If that is you, open Profile on the device that you already play on, and get a link code."
)
DELETED = "Your record is gone. You are {name} now."
FACE_NAMES = {
    "cat": "Cat",
    "owl": "Owl",
    "frog": "Frog",
    "rabbit": "Rabbit",
    "bear": "Bear",
    "ghost": "Ghost",
    "fox": "Fox",
    "mouse": "Mouse",
    "bat": "Bat",
    "pig": "Pig",
    "chick": "Chick",
    "crab": "Crab",
}
COLOUR_NAMES = {
    "orange": "Orange",
    "blue": "Blue",
    "pink": "Pink",
    "green": "Green",
    "violet": "Violet",
}


def why_renamed(wanted: str, name: str) -> str:
    if width(wanted) > NAME_CELLS:
        return f"The name {wanted} is over {NAME_CELLS} characters, so you play as {name}."
    return f"The name {wanted} was taken, so you play as {name}."


def why_no_record(has_key: bool) -> str:
    """A browser always counts as having a key, and so is never sent to ssh-keygen."""
    if has_key:
        return "You have no record. A new one starts when you next play."
    return (
        "Nothing is remembered of a guest. Connect with an SSH key to have a rating and to keep "
        "your name; ssh-keygen makes one."
    )


def beaten_line(keys: tuple[str, ...]) -> str:
    if not keys:
        return "You have beaten no rival yet."
    return f"Rivals beaten: {', '.join(RIVALS_BY_KEY[key].name for key in keys)}."


def merge_lines(question: LinkQuestion) -> list[str]:
    return [
        f"Games on this record: {question.own_games}. On that one: {question.games}.",
        f"If you are, the two records become one, named {question.merged_name}, for good.",
        "Say yes only if you got this code on your own device, or from the operator.",
    ]


def link_url(link: LinkCode) -> str | None:
    if link.invitation is None or link.invitation.web_url is None:
        return None
    return f"{link.invitation.web_url}/link/{link.code}"


def link_command(link: LinkCode) -> str | None:
    return None if link.invitation is None else ssh_line(link.invitation, f"link {link.code}")


def relink_lines(link: LinkCode) -> list[str]:
    """For the operator, who passes one of the ways on."""
    return [
        f"Link code for {link.name}: {link.code}",
        f"It works once, for {link.minutes // 60} hours or until the server restarts.",
        f"Whoever has it becomes {link.name}, so send it to nobody else.",
        "They enter it in Profile, or use one of these:",
        *(f"  {way}" for way in (link_command(link), link_url(link)) if way),
    ]
