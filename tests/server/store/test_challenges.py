from datetime import date

from tests.server.store.support import dead_disk, record, scripted, table

DAY = date(2026, 1, 6)


def try_daily(store, player, points):
    game_id = record(store, table(player), scripted((points, 5, 9)))
    store.challenges.note_try(game_id, player.id, day=DAY)


def test_after_a_merge_the_first_try_of_the_day_counts_and_rivals_follow(store, ann, bob):
    try_daily(store, bob, 30)
    try_daily(store, ann, 0)
    store.challenges.note_try(record(store, table(bob), scripted((0, 5, 9))), bob.id, rival="x")
    store.players.merge(ann.id, bob.id)
    assert [(p.name, p.points) for p in store.challenges.board(DAY).values()] == [("Ann", 30)]
    assert store.challenges.rivals_beaten(ann.id) == {"x"}
    store.players.delete(ann.id)
    assert store.database.rows("SELECT * FROM challenges") == []


def test_leaving_uses_up_a_days_try_and_leaves_nothing_of_one_at_a_rival(store, ann):
    for what in ({"day": DAY}, {"rival": "x"}):
        game_id = store.journal.begin(table(ann), scripted((0, 5, 9))[:1])
        store.challenges.note_try(game_id, ann.id, **what)
        store.journal.abandon(game_id)
    assert store.challenges.days_tried(ann.id) == {DAY}
    assert store.database.rows("SELECT * FROM challenges WHERE day IS NULL") == []


def test_a_try_and_the_days_seed_outlast_a_full_disk(store, ann):
    with dead_disk(store):
        seed = store.challenges.seed_of(DAY, "first")
        try_daily(store, ann, 3)
        assert store.challenges.days_tried(ann.id) == {DAY}
    store.writes.retry()
    store.challenges.seed_of(date(2026, 1, 7), "another day's")
    assert store.challenges.seed_of(DAY, "second") == seed == "first"
    assert store.challenges.board(DAY)[ann.id].points == 3
