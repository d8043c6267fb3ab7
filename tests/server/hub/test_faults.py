"""A bug at one table, or in one screen, stays there."""

import pytest

from moth_tui.bots.bot import Bot
from moth_tui.contract.room import Stage
from moth_tui.game import legal
from moth_tui.game.commands import Rejection
from tests.server.hub.club import answer, count_wakes, farewells, notices, table_at


def break_the_rules(club, monkeypatch):
    match = table_at(club).runner.game

    def apply(*_):
        raise ValueError(match.state.seats)

    monkeypatch.setattr(match, "apply", apply)


@pytest.mark.parametrize("by_key", [True, False], ids=["in a key press", "in a timer"])
def test_a_crash_closes_one_table_and_logs_no_hand(club, caplog, monkeypatch, by_key):
    (ann, bob), (cat,) = club.deal("ann", "bob"), club.deal("cat", code="other")
    break_the_rules(club, monkeypatch)
    if by_key:
        assert ann.table.move(legal.default_move(ann.table.view)) is Rejection.NOT_NOW
    else:
        club.clock.advance(15)
    assert (ann.table, bob.table, ann.room.info.stage) == (None, None, Stage.WAITING)
    assert "hit a fault" in notices(bob)[-1]
    assert "ValueError" in caplog.text
    assert "Card(" not in caplog.text
    caplog.clear()
    club.finish(cat)
    assert club.games_of("cat") == 1
    assert [saved.table.code for saved in club.store.journal.running()] == ["lunch"]


def test_a_crash_at_the_last_scores_still_closes_the_table(club, caplog, monkeypatch):
    (ann,) = club.deal("ann")
    club.reach_scores(ann)
    break_the_rules(club, monkeypatch)
    club.clock.advance(31)
    assert (ann.table, ann.room.info.stage) == (None, Stage.WAITING)
    caplog.clear()


def test_a_crash_in_the_deal_leaves_no_table_behind(club, caplog, monkeypatch):
    monkeypatch.setattr(Bot, "observe", lambda *_: 1 / 0)
    ann = club.player("ann")
    ann.solo(3)
    assert (ann.table, ann.room.info.stage) == (None, Stage.WAITING)
    caplog.clear()


def test_a_game_whose_bot_crashed_is_kept_and_goes_on_after_a_restart(club, caplog, monkeypatch):
    (ann,) = club.deal("ann")
    with monkeypatch.context() as patch:
        patch.setattr(Bot, "act", lambda *_: 1 / 0)
        club.wait_until(lambda: ann.table is None)
    caplog.clear()
    club.start()
    club.finish(club.player("ann"))
    assert club.games_of("ann") == 1


def test_a_screen_that_crashes_on_waking_drops_only_its_player(club, caplog):
    ann, bob, cat = club.deal("ann", "bob", "cat")
    told, wakes = farewells(bob), count_wakes(cat)
    bob.listen(lambda: 1 / 0)
    answer(ann)
    assert wakes
    club.clock.advance(0)
    assert "fault" in told[0]
    assert ann.table.info.seats[1].away
    caplog.clear()


def test_every_move_is_in_the_journal_before_anyone_is_woken(club):
    (ann,) = club.deal("ann")
    match, behind = table_at(club).runner.game, []
    journal = club.store.journal
    ann.listen(lambda: behind.append(len(match.events) - len(journal.running()[0].events)))
    club.wait_until(lambda: len(behind) > 15, ann)
    assert set(behind) == {0}
