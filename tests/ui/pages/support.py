import re
from base64 import b64decode


def clipboard(player):
    """What was last copied with OSC 52."""
    return b64decode(re.findall(r"\x1b]52;c;(.*?)\a", "".join(player.written))[-1]).decode()


def words_of(player):
    """The screen as one line, without its frames."""
    return " ".join(player.text.replace("│", " ").split())
