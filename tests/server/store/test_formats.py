"""What earlier releases wrote. When one of these fails, the code is wrong, not the fixture."""

import hashlib
import json
from random import Random

import msgspec
import pytest

from moth_tui.bots.levels import Level
from moth_tui.contract.records import Settings
from moth_tui.contract.values import TableSettings
from moth_tui.game import legal
from moth_tui.game.commands import Resume, Tick
from moth_tui.game.evolve import replay
from moth_tui.game.game import Game
from moth_tui.game.phases import Finished
from server.store import Owner, SeatRecord, TableRecord, fold_name
from tests.journals.make import stored_names
from tests.server.store.support import DAY, JOURNALS, MONDAY, from_fixture

DUMP = JOURNALS / "version_1.sql"
RESHAPED_IN_3 = ("SeatRecord", "MemberRecord")


@pytest.fixture
def old(tmp_path):
    with from_fixture(tmp_path, 1, MONDAY + DAY) as store:
        yield store


def test_the_dump_is_never_regenerated():
    digest = hashlib.sha256(DUMP.read_bytes()).hexdigest()
    assert digest == "daae68b1fc02846f0fd86fd3cfb9466c063e9b86dd19970b0e499384277ccdf3"


def test_version_1_players_open(old):
    ann = old.players.by_name("ann")
    assert old.players.fingerprints(ann.id) == ("SHA256:ann-desk", "SHA256:ann-laptop")
    assert ann.settings == Settings(bell=False)
    assert old.players.by_name("ЗОЯ") == old.players.by_key("SHA256:zoya")
    for name, folded in old.database.rows("SELECT name, folded FROM players"):
        assert fold_name(name) == folded


def test_the_version_1_finished_game_opens(old):
    (game,) = old.results.past_games(None)
    names, events = old.results.replay(game.id, None)
    state = replay(events)
    assert names == ("Ann", "Зоя", "Visitor", "Midge")
    assert isinstance(state.phase, Finished)
    assert tuple(seat.total for seat in state.seats) == game.totals == (17, 39, 34, 40)
    board = old.results.leaderboard()
    assert [msgspec.structs.astuple(standing)[:8] for standing in board.all_time] == [
        ("Ann", 1065, 1, 1, 3, 0.3333333333333333, 403, 668),
        ("Зоя", 945, 1, 0, 2, 0.0, 250, 545),
    ]
    assert len(board.week) == 2


def test_the_version_1_running_game_plays_to_its_end(old):
    (game,) = old.journal.running()
    seats = (
        SeatRecord("Ann", Owner(1)),
        SeatRecord("Visitor", Owner(guest="digest-of-a-code")),
        SeatRecord("Midge", level=Level.NORMAL),
    )
    assert game.table == TableRecord("lamp", TableSettings(), seats)
    match = Game(game.events, Random(0))
    assert [len(seat.hand) for seat in match.state.seats] == [3, 1, 2]
    now = game.events[-1].at
    old.journal.append(game.id, match.apply(None, Resume(), now))
    while (deadline := match.state.deadline) is not None:
        if move := legal.default_move(match.view(0)):
            old.journal.append(game.id, match.apply(0, move, now))
        else:
            now = max(now, deadline)
            old.journal.append(game.id, match.apply(None, Tick(), now))
    profile = old.results.profile(1)
    assert profile.all_time.games == len(profile.rating_trend) == 2
    assert old.results.replay(game.id, 1)[1] == match.events


@pytest.mark.parametrize("version", [1, 2, 3])
def test_tags_and_fields_are_only_ever_added_with_defaults(version):
    current = stored_names()
    for tag, names in json.loads((JOURNALS / f"version_{version}_names.json").read_text()).items():
        if version >= 3 or tag not in RESHAPED_IN_3:
            present, required = current[tag]
            assert set(required) <= set(names.split()) <= set(present), tag
