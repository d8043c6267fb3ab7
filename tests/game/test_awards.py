from moth_tui.game.awards import Award, AwardKind, Cheat, awards, best_cheat
from moth_tui.game.cards import Card, Kind
from moth_tui.game.story import Fate, Feats, RoundStory, RustleStory, Story

MOTH = Card(2, Kind.MOTH)


def test_awards_add_up_over_games_by_name():
    first = Story([], [Feats(points_smuggled=6, slaps_ms=[400, 250]), Feats(points_smuggled=10)])
    second = Story([], [Feats(slaps_ms=[250]), Feats(points_smuggled=5, slaps_ms=[300])])
    games = [(first, ["ann", "bo"]), (second, ["cy", "ann"])]
    assert awards(games) == (
        Award(AwardKind.BEST_CHEAT, ("ann",), 11),
        Award(AwardKind.FASTEST_SLAP, ("ann", "cy"), 250),
    )
    assert awards(games, among={"bo"}) == (Award(AwardKind.BEST_CHEAT, ("bo",), 10),)
    assert awards([]) == ()


def test_the_best_cheat_is_the_dearest_card_in_the_most_light():
    rustles = [
        RustleStory(0, 1, 0, None, False, Fate.FOOLED_GUARD),
        RustleStory(0, 1, 0, MOTH, False, Fate.KEPT),
        RustleStory(0, 1, 0, Card(4), False, Fate.GOT_AWAY),
        RustleStory(0, 1, 0, MOTH, True, Fate.GOT_AWAY),
        RustleStory(0, 2, 0, MOTH, False, Fate.CAUGHT),
    ]
    games = [(Story([RoundStory(rustles)], []), ["ann", "bo", "cy"])]
    assert best_cheat(games) == Cheat("cy", "ann", MOTH, caught=True, in_dark=False)
    assert best_cheat(games, among={"bo"}) == Cheat("bo", "ann", MOTH, caught=False, in_dark=True)
    assert best_cheat(games, among={"ann"}) is None
