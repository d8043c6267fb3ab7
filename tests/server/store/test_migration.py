"""Version 1's dump, with rows added as that release would have written them."""

import sqlite3
from contextlib import closing

import pytest

from moth_tui.contract.values import TableSettings
from server.store import Store, StoreError, schema
from tests.server.store.support import DAY, MONDAY, Clock, from_fixture

BOT = '{"name":"Midge","level":"easy"}'
# Ann plays the dump's finished game again, alone. Cy wins alone, in a game with no replay left.
GAMES_ALONE = f"""
INSERT INTO games SELECT 3, 'solo', 0, 0, '[{{"name":"","player_id":1}},{BOT},{BOT},{BOT}]', 2,
    ended_at, totals FROM games WHERE id = 1;
INSERT INTO replays SELECT 2, events FROM replays;
UPDATE standings SET games = 2, wins = 2, moths_smuggled = 6, catches = 2, false_alarms = 4,
    slaps = replace(slaps, ':1', ':2') WHERE player_id = 1;
INSERT INTO players VALUES (3, 'Cy', 'cy', '{{}}', 1767657600, '{{}}');
INSERT INTO games VALUES (4, 'cy', 0, 0, '[{{"name":"","player_id":3}},{BOT},{BOT}]', 3,
    1767657600, '[0,5,9]');
INSERT INTO standings VALUES (3, 0, 1000, 1, 1, 4, 0, 0, NULL, NULL, '{{}}');
INSERT INTO standings VALUES (3, 1767571200, 1000, 1, 1, 4, 0, 0, NULL, NULL, '{{}}');
"""


def upgraded(directory, changes=""):
    return from_fixture(directory, 1, MONDAY + DAY, changes)


def test_a_finished_game_gains_a_result_and_a_league_once(tmp_path):
    with upgraded(tmp_path):
        pass
    with closing(Store.open(tmp_path, Clock())) as store:
        result, league = store.results.latest("moth"), store.results.league("moth")
    placed = [(placing.name, placing.points) for placing in result.standings]
    assert placed == [("Ann", 17), ("Visitor", 34), ("Зоя", 39), ("Midge", 40)]
    assert result.awards and result.cheat
    assert [(placing.name, placing.points, placing.played) for placing in league.standings] == [
        ("Ann", 33, 1),
        ("Visitor", 17, 1),
        ("Зоя", 0, 1),
    ]


def test_old_games_against_bots_leave_the_board_and_stay_in_the_profile(tmp_path):
    with upgraded(tmp_path / "a") as without, upgraded(tmp_path / "b", GAMES_ALONE) as store:
        assert store.results.leaderboard() == without.results.leaderboard()
        assert store.results.profile(1).all_time.moths_smuggled == 6
        assert store.results.profile(3).week.wins == 1
        assert store.results.latest("cy").standings[0].name == "Cy"


@pytest.mark.parametrize(
    ("replacements", "settings"),
    [
        ({'"rounds":3': '"rounds":1'}, TableSettings(public=True, single_round=True)),
        ({'"turn_ms":15000': '"turn_ms":60000'}, TableSettings(public=True, relaxed=True)),
        (
            {'"turn_ms":15000': '"turn_ms":60', '"speed":1.0': '"speed":1000.0'},
            TableSettings(public=True, relaxed=True),
        ),
        (
            {'"turn_ms":15000': '"turn_ms":150000', '"speed":1.0': '"speed":0.1'},
            TableSettings(public=True),
        ),
    ],
)
def test_a_running_game_gets_its_settings_from_its_first_event(tmp_path, replacements, settings):
    changes = "UPDATE games SET public = 1;" + "".join(
        f"UPDATE journal SET events = replace(events, '{old}', '{new}');"
        for old, new in replacements.items()
    )
    with upgraded(tmp_path, changes) as store:
        assert store.journal.running()[0].table.settings == settings


def test_unreadable_games_do_not_stop_the_upgrade(tmp_path):
    spoilt = "UPDATE journal SET events = '{' || char(10); UPDATE replays SET events = x'00';"
    with upgraded(tmp_path, f"{GAMES_ALONE}{spoilt} UPDATE games SET seats = '' WHERE id = 4") as s:
        assert s.journal.running() == []
        assert len(s.results.latest("moth").standings) == 4


def test_an_upgrade_that_fails_late_leaves_version_1(tmp_path, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "DROP TABLE rivals"))
    with pytest.raises(StoreError, match="rivals"):
        upgraded(tmp_path)
    with closing(sqlite3.connect(tmp_path / "moth.db")) as connection:
        assert schema.version_of(connection) == 1
        assert len(connection.execute("SELECT * FROM standings").fetchall()) == 4
