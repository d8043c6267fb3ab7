from moth_tui.ui.canvas import budget


def test_heavy_entries_empty_their_cache_long_before_it_is_full():
    made = []
    cached = budget.kept(100, lambda n: made.append(n), lambda _: budget.MOST_BYTES // 10)
    for n in (0, 0, *range(1, 12), 0):
        cached(n)
    assert made == [0, *range(1, 12), 0]
    assert cached.cache_info().currsize < 10


def test_a_cache_that_keeps_replacing_light_entries_is_never_emptied():
    made = []
    cached = budget.kept(4, lambda n: made.append(n), lambda _: budget.MOST_BYTES // 1000)
    for n in range(1, 3000):
        cached(0)
        cached(n)
    assert made.count(0) <= 2  # The other test may have left the budget nearly spent.
