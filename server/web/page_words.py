"""What the page itself says, outside the game's screen, in the reader's language."""

import json

from moth_tui.language import current, tr, trc


def page_words() -> dict[str, str]:
    """By the names that the HTML and the scripts use. A script fills in `{code}`."""
    return {
        "tagline": tr("A card game of sneaks, slaps and false alarms."),
        "invited": tr("You are invited to the table “{code}”."),
        "watching": tr("You are about to watch the table “{code}”."),
        "passphrase": tr("This server's passphrase"),
        "your_name": tr("Your name at the table"),
        "play": trc("button that enters the game", "Play"),
        "open": trc("button that opens a league's page", "Open"),
        "known_here": tr("I have played here on another device"),
        # Translators: "Profile" and the quoted words are items in the game's menus.
        "link_hint": tr("On that device, open Profile, then “Link a device”."),
        "link_code": trc("label of a text field", "Link code"),
        "that_is_me": trc("button that sends a link code", "That is me"),
        "in_a_terminal": tr("In a terminal:"),
        "admitted": tr("You are in."),
        "open_again": trc("button that opens a league's page", "Open it again"),
        "loading": trc("state of the page", "Loading…"),
        "connecting": trc("state of the page", "Connecting…"),
        "reconnecting": trc("state of the page", "Reconnecting…"),
        "your_turn": trc("title of a browser's tab", "Your turn"),
        "to_lobby": tr("Go to the lobby"),
        "play_here": trc("button that takes the game back from another tab", "Play here"),
        "try_again": trc("button that reconnects", "Try again"),
        "no_script": tr("The game needs JavaScript, which this browser has turned off."),
        "no_socket": tr(
            "The game needs a WebSocket, and none could be opened. "
            "The server may be down, or this browser or network may block them."
        ),
        "send": trc("button beside a text field", "Send"),
        "cancel": trc("button beside a text field", "Cancel"),
        "copy_this": trc("label of some selected text", "Copy this"),
        "copy": trc("button under some selected text", "Copy"),
        "close": trc("button under some selected text", "Close"),
        "copied": tr("Copied."),
        "sound": trc("name of the mute switch", "Sound"),
        "to_lines": tr("Play in text, for screen readers"),
        "to_screen": tr("Play on the drawn table"),
        "log": tr("The game so far"),
        # Translators: "help" is a command, and stays English.
        "command": tr("Command, or help. An empty one makes the offered move, or slaps."),
        "not_sent": tr("Your line was not sent, and is still in the field."),
        "unanswered": tr("Your last line got no answer, and is back in the field."),
    }


def template_words() -> dict[str, str]:
    """For the HTML templates, which hand all of them on to the scripts as `all_words`."""
    words = page_words()
    return words | {"lang": current().code, "all_words": json.dumps(words, ensure_ascii=False)}
