"""What a release of format 2 wrote. When one of these fails, the code is wrong, not the fixture."""

import hashlib

import pytest
from msgspec.structs import astuple

from moth_tui.bots.levels import Level
from moth_tui.contract.results import Champion, Rival
from moth_tui.contract.values import TableSettings
from moth_tui.game.evolve import replay
from tests.server.hub.club import Club, names_at
from tests.server.hub.parties.test_party import finish
from tests.server.store.support import DAY, JOURNALS, MONDAY, from_fixture

DUMP = JOURNALS / "version_2.sql"
MID_FEBRUARY = MONDAY + 41 * DAY
ANN = 1


@pytest.fixture
def old(tmp_path):
    with from_fixture(tmp_path, 2, MID_FEBRUARY) as store:
        yield store


@pytest.fixture
def club(old):
    club = Club()
    club.store = old
    club.start()
    return club


def test_the_dump_is_never_regenerated():
    digest = hashlib.sha256(DUMP.read_bytes()).hexdigest()
    assert digest == "e65b5b30c2da06ff7a7eab53e9e52a7d69bd1d28055a3b2f2cfb68af23aa668b"


def test_the_finished_game_and_the_boards_open(old):
    (game,) = old.results.past_games(ANN)
    names, events = old.results.replay(game.id, None)
    assert names == ("Ann", "Зоя", "Visitor", "Ann.bot", "Dozy")
    assert tuple(seat.total for seat in replay(events).seats) == game.totals == (11, 23, 13, 14, 0)
    assert not old.players.by_key("key of Ann").settings.bell
    board = old.results.leaderboard()
    assert astuple(board.all_time[0])[:4] == ("p3", 1176, 4, 2)
    assert [astuple(standing)[:4] for standing in board.programs] == [("Ann", 996, 1, 0)]


def test_the_finished_party_and_the_league_open(old):
    result, league = old.results.latest("lunch"), old.results.league("lunch", ANN)
    order = ["p3", "p0", "p5", "p2", "p1", "p4"]
    assert result.party
    assert [p.name for p in result.standings] == [p.name for p in league.standings] == order
    assert [placing.points for placing in result.standings] == [54, 42, 30, 18, 12, 6]
    assert [astuple(award) for award in result.awards] == [("fastest_slap", ("p5",), 202)]
    assert [placing.points for placing in league.standings] == [43, 34, 26, 17, 9, 0]
    assert league.champions == (Champion("2026-01", ("Ann",), 50),)
    assert league.rivals == (Rival("Зоя", 1, 0, 0), Rival("Visitor", 1, 0, 0, guest=True))


def test_the_running_game_plays_to_its_end_and_the_leaver_gets_the_result(club):
    people = ann, *_ = [club.player(name) for name in ("Ann", "Зоя", "Eve")]
    settings = TableSettings(relaxed=True, bot_level=Level.HARD, party_minutes=30, programs=False)
    assert (names_at(ann), ann.table.info.settings) == (["Ann", "Зоя", "Eve"], settings)
    assert [len(person.table.view.hand) for person in people] == [5, 6, 5]
    club.finish(*people)
    assert {placing.name for placing in ann.room.result.standings} == {"Ann", "Зоя", "Cat"}


def test_the_running_party_plays_to_its_end(club, old):
    people = [club.guest("p5") if n == 5 else club.player(f"p{n}") for n in range(7)]
    people[5].rejoin("x86g-pxp6")
    assert people[0].room.party.heat == 2
    assert [card.number for card in people[0].table.view.hand] == [1, 1, 2, 3, 4, 5, 5]
    assert people[5].table.seat is not None
    finish(club, people)
    played = {placing.name: placing.played for placing in old.results.league("lunch").standings}
    assert played == {f"p{n}": 2 for n in range(6)} | {"p6": 1}
