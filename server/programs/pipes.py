"""The simulator's side of a program's stdin and stdout, and the ways in which a program fails."""

import os
import select
import time
from collections.abc import Sequence

import click

from moth_tui.protocol.lines import LineSplitter, encode
from moth_tui.protocol.messages import Message
from server.programs import child

ANSWER_S = 10
_MOST_LINES = 100
_MOST_BYTES = 128 * 1024
"""More than either of these, with no view between, is a flood."""
_READ_BYTES = 4096


class ProgramFailed(click.ClickException):
    pass


class ProgramExited(ProgramFailed):
    pass


class Pipes:
    def __init__(self, words: Sequence[str]) -> None:
        if os.name == "nt":
            raise ProgramFailed("--program needs Linux, macOS or WSL.")
        self._process = process = child.start(words)
        assert process.stdin is not None and process.stdout is not None
        self._to, self._from = process.stdin.fileno(), process.stdout.fileno()
        os.set_blocking(self._to, False)
        self._splitter = LineSplitter()
        self._lines = self._bytes = 0

    def send(self, message: Message) -> None:
        line = encode(message)
        try:
            is_whole = os.write(self._to, line) == len(line)
        except BlockingIOError:
            is_whole = False
        except BrokenPipeError:
            raise self._exited() from None
        if not is_whole:
            raise ProgramFailed("The program has stopped reading its input.")

    def ask(self, view: Message) -> list[bytes]:
        """The answer, and any lines that came with it."""
        self._lines = self._bytes = 0
        self.send(view)
        until = time.monotonic() + ANSWER_S
        while (left_s := until - time.monotonic()) > 0:
            if lines := self.read(left_s):
                return lines
        raise ProgramFailed(
            f"The program was silent for {ANSWER_S} s. "
            "It must answer every view with one line, and flush its output."
        )

    def read(self, patience_s: float) -> list[bytes]:
        if not select.select([self._from], [], [], patience_s)[0]:
            return []
        if not (data := os.read(self._from, _READ_BYTES)):
            raise self._exited()
        lines = self._splitter.feed(data)
        self._lines += len(lines)
        self._bytes += len(data)
        if self._lines > _MOST_LINES or self._bytes > _MOST_BYTES:
            raise ProgramFailed("The program floods its output. It must send one line for a view.")
        return lines

    def close(self) -> None:
        child.stop(self._process)

    def kill(self) -> None:
        child.stop(self._process, 0)

    def _exited(self) -> ProgramExited:
        return ProgramExited(f"The program {child.stop(self._process)} before the game was over.")
