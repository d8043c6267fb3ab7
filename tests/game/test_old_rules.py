"""Games that were saved before cards raced the lamp."""

from random import Random

from msgspec import json

from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game.game import Game
from moth_tui.game.options import Options
from moth_tui.game.phases import Scoring
from moth_tui.game.story import tell
from moth_tui.game.views import Sight
from moth_tui.words.reveal import rustle_sentence
from tests.game.harness import Table, card

OLD_OPTIONS = '{"rustle_ms":2000,"linger_ms":1000,"swing_ms":600,"speed":1.0,"tell":true}'


def saved_in_mid_rustle():
    """In the Guard's turn, which was dark then, seat 2 sneaks a moth and the lamp sets off."""
    options = json.decode(OLD_OPTIONS, type=Options)
    dealt = Table.stacked("4 5", "1 2", "1 2moth", options=options).game.events
    rustled = ev.Rustled(0, 2, card("2moth"), True, 2_000, 3_000, 3_000)
    table = Table(Game([*dealt, rustled, ev.LampAimed(400, 2, 1_000, True)], Random(0)))
    table.now = 400
    table.do(None, cmd.Resume())
    return table


def test_an_open_rustle_can_still_be_caught():
    table = saved_in_mid_rustle()
    table.wait(2_500)
    assert table.accuse(2) is ev.Verdict.CAUGHT


def test_a_replay_shows_what_the_lamp_once_saw_of_a_rustle_from_the_dark():
    events = saved_in_mid_rustle().game.events
    glimpsed = ev.Glimpsed(1_000, 2, 0, Sight.CARD, 1_000)
    game = Game([*events, ev.LampLanded(1_000, False), glimpsed], Random(0))
    assert game.view(0).seats[2].rustle.sight is Sight.CARD


def test_the_story_tells_of_the_darkness_that_there_was():
    table = saved_in_mid_rustle()
    table.wait_for(Scoring)
    (rustle,) = tell(table.game.events).rounds[0].rustles
    told = rustle_sentence(rustle, ["Ann", "Bo", "Cleo"])
    assert told == "Cleo sneaked moth 2 past Ann in the dark"
