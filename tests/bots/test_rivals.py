"""Each rival has the habit that its hint names. Their order takes the long run in docs/bots.md."""

from functools import cache
from random import Random

from moth_tui.bots.arena.table import play_game
from moth_tui.bots.rivals import RIVALS, RIVALS_BY_KEY
from moth_tui.game.options import Options
from moth_tui.game.story import Fate, tell
from moth_tui.game.views import Sight
from tests.benchmarks.rivals import PLAYER, duel

RIVAL = 1


@cache
def games(key):
    profile = RIVALS_BY_KEY[key].profile
    stories = [tell(play_game([PLAYER, profile, profile], Options(), Random(n))) for n in range(10)]
    return [[rustle for told in story.rounds for rustle in told.rustles] for story in stories]


def own(key):
    return [rustle for game in games(key) for rustle in game if rustle.seat == RIVAL]


def accused(key):
    """The rustles that the rival faced as Guard and accused, and their share of all."""
    faced = [rustle for game in games(key) for rustle in game if rustle.guard == RIVAL]
    called = [rustle for rustle in faced if rustle.fate in (Fate.CAUGHT, Fate.FOOLED_GUARD)]
    return called, len(called) / len(faced)


def test_the_keys_that_players_have_stored_stay():
    keys = {"pip", "bruno", "hazel", "vesper", "reynard", "olive", "pincer", "wisp"}
    assert RIVALS_BY_KEY.keys() >= keys


def test_pip_hardly_accuses_and_bruno_mostly_does():
    assert accused("pip")[1] < 0.15
    assert accused("bruno")[1] > 0.6


def test_pincer_accuses_only_what_the_lamp_shows():
    assert {rustle.sight for rustle in accused("pincer")[0]} == {Sight.CARD}


def test_hazel_never_fakes_and_vesper_sneaks_only_in_the_dark():
    assert {rustle.card is None for rustle in own("hazel")} == {False}
    habits = {(rustle.in_dark, rustle.card is None) for rustle in own("vesper")}
    assert habits == {(True, False), (False, True)}


def test_wisp_fakes_every_third_rustle():
    for game in games("wisp"):
        fakes = [rustle.card is None for rustle in game if rustle.seat == RIVAL]
        assert len(fakes) > 2
        assert fakes == [count % 3 == 0 for count in range(len(fakes))]


def test_a_middling_player_beats_the_first_and_loses_to_the_last():
    first, last = (duel(PLAYER, RIVALS[index].profile, 15, 0)[0] for index in (0, -1))
    assert first.interval[1] < 0 < last.interval[0]
