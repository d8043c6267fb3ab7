"""An 80x24 terminal that keeps text only. pyte is far too slow for hundreds of screens."""

import codecs
import re
import sys

COLUMNS, ROWS = 80, 24
BANNER, SEAT_NAMES, SEAT_CARDS, STATUS, FOOTER = 1, 2, 4, 14, 23
_LOG_ROWS, _LOG_LEFT = slice(7, STATUS), 41

_IGNORED = re.compile(r"\x1b\[[0-?]*[mhl]|[\a\r]")
_MOVE = re.compile(r"\x1b\[(\d*)(?:;(\d+)H|C)")
_UNFINISHED = re.compile(r"\x1b(\[[0-?]*)?\Z")
_WORDS = re.compile(r" *((?:[^ ━─]+ ?)*)")
_ASKED = ("Your turn", "Give ", "Moths are no gift")


class Screen:
    def __init__(self):
        self.rows = [" " * COLUMNS] * ROWS
        self._decode = codecs.getincrementaldecoder("utf-8")("replace").decode
        self._held = ""
        self._x = self._y = 0

    def feed(self, data):
        text, self._held = self._held + self._decode(data), ""
        if cut := _UNFINISHED.search(text, max(0, len(text) - 64)):
            text, self._held = text[: cut.start()], cut[0]
        parts = _MOVE.split(_IGNORED.sub("", text))
        self._write(parts[0])
        for index in range(1, len(parts), 3):
            if parts[index + 1] is None:
                self._x += int(parts[index] or 1)
            else:
                self._y, self._x = int(parts[index]) - 1, int(parts[index + 1]) - 1
            self._write(parts[index + 2])

    def _write(self, text):
        if "\x1b" in text:
            # A misread screen would give plausible figures, and asyncssh swallows exceptions.
            sys.exit(f"The benchmarks' screen does not know this sequence: {text!r}")
        for number, line in enumerate(text.split("\n")):
            if number:
                self._x, self._y = 0, self._y + 1
            if line and self._y < ROWS:
                row, end = self.rows[self._y], self._x + len(line)
                self.rows[self._y] = row[: self._x] + line + row[end:]
                self._x = end

    def __str__(self):
        return "\n".join(self.rows)

    @property
    def is_drawn(self):
        return not self.rows[FOOTER].isspace()

    @property
    def status(self):
        """Without the countdown."""
        return _WORDS.match(self.rows[STATUS])[1].rstrip()

    @property
    def awaited(self):
        """Who the table waits for. Every move changes it; no animation or rustle does."""
        return self.status, self.rows[SEAT_NAMES].count("▶")

    @property
    def is_asked(self):
        return self.status.startswith(_ASKED)

    @property
    def has_cue(self):
        return self.rows[FOOTER].startswith((" Space slap", " Space throw"))

    @property
    def log(self):
        return [row[_LOG_LEFT:] for row in self.rows[_LOG_ROWS]]
