"""Textual expects one app a process. These fail if an upgrade undoes one of the cures."""

import gc
import sys
import weakref

import pytest

from moth_tui.ui.app import PANES, MothApp
from moth_tui.ui.canvas.key_parser import KeyParser
from moth_tui.ui.canvas.screen import CanvasScreen
from moth_tui.ui.pages.table.page import TablePage
from tests.support.client import ENTER, UP
from tests.support.deals import seated
from tests.support.servers import eventually

HANDS = ("1 2 4a 4M 5", "1 2s 3q 3M 5c", "1 2 4 5 5")


def living(*kinds):
    return weakref.WeakSet(thing for thing in gc.get_objects() if type(thing) in kinds)


async def test_a_closed_app_is_freed_without_a_collection(server):
    ann, bo, _ = await seated(server, *HANDS)
    ann.send(UP + ENTER + "\x1b[1;5A")
    await bo.sees("ann played")
    gc.collect()
    gc.disable()
    try:
        kinds = (MothApp, CanvasScreen, KeyParser, *PANES)
        parts = living(*kinds)
        assert len(parts) == 3 * len(kinds)
        ann.send("\x03")
        bo.drop()
        await eventually(lambda: len(parts) == len(kinds))
    finally:
        gc.enable()


async def test_apps_leave_the_streams_alone(server):
    streams = sys.stdout, sys.stderr
    await seated(server, *HANDS)
    assert (sys.stdout, sys.stderr) == streams


@pytest.mark.parametrize("method", ["press", "scene"])
async def test_a_crash_ends_one_connection_and_logs_no_hand(
    server, monkeypatch, caplog, capsys, method
):
    ann, bo, _ = await seated(server, *HANDS)
    sound = getattr(TablePage, method)

    def faulty(page, *arguments):
        if page.table.seat == 0:
            raise RuntimeError(page.view.hand)
        return sound(page, *arguments)

    monkeypatch.setattr(TablePage, method, faulty)
    ann.send(UP)
    assert "fault" in await ann.ended()
    assert b"\x1b[?1049l" in ann.raw
    await bo.sees("ann dropped out")
    told = caplog.text + "".join(capsys.readouterr())
    assert "RuntimeError" in told
    assert "Card(" not in told
