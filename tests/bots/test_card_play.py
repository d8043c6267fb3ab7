from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from tests.bots.seating import Seating
from tests.game.harness import WINDOW_MS, Table, card


def first(kind, table, seat, ms=10_000):
    return Seating.one(table, seat).run(ms).made(kind)[0]


def test_it_plays_its_costliest_card():
    table = Table.stacked("1 5", "2 4ant 4moth", "1 5", turn=1)
    assert first(cmd.Play, table, 1).card == card("4ant")


def test_as_guard_it_plays_a_moth():
    assert first(cmd.Play, Table.stacked("2 4ant 4moth", "1 5", "1 5"), 0).card == card("4moth")


def test_among_equals_it_keeps_its_numbers_varied():
    table = Table.stacked("1 5", "2 4 4", "1 5", turn=1)
    assert first(cmd.Play, table, 1).card == card("4")


def test_it_draws_when_nothing_fits():
    table = Table.stacked("1 5", "1 4moth", "1 5", turn=1)
    assert isinstance(first(cmd.Answer, table, 1), cmd.Draw)


def test_it_gives_its_costliest_gift_to_the_leader():
    gift = first(cmd.Give, Table.stacked("2spider 1 5ant 5moth", "1 2 4 5", "1 5"), 0)
    assert (gift.card, gift.to) == (card("5ant"), 2)


def test_it_slaps_when_it_says_it_did():
    table = Table.stacked("2mosquito 5", "1 2", "1 4")
    table.wait(700)
    table.play(0, "2mosquito")
    slap = first(cmd.React, table, 1, 2_000)
    assert 200 < slap.reaction_ms < 600
    assert table.last(ev.Reacted).at == 700 + slap.reaction_ms


def test_it_does_not_throw_a_card_that_has_just_vanished():
    table = Table.stacked("2cockroach 5", "1 2 4", "1 4", charged=[1])
    table.do(1, cmd.Sneak(card("2")))
    table.wait(WINDOW_MS - 100)
    table.play(0, "2cockroach")
    seating = Seating.one(table, 1)
    assert seating.bots[1].wake_at is not None
    assert not seating.run(2_000).made(cmd.React)
