import pytest

from moth_tui.game.phases import Scoring
from server.hub.people.person import Identity
from server.hub.session import Session
from tests.ui.pages.scenes import play_until


@pytest.mark.parametrize("size", [(40, 24), (80, 24), (200, 55)])
def test_a_program_is_marked_in_the_waiting_room_at_the_table_and_on_the_scores(rig, size):
    ann = rig.visit("ann", "key", size=size)
    program = Session(rig.hub, Identity("robo", None, "here", is_program=True))
    for session in (ann.session, program):
        session.join("lunch")
    rig.wait(1)
    assert "program" in ann.text
    ann.press("enter")
    rig.wait(3)
    assert "GUARD BUG" in ann.text
    assert "program" in ann.text
    play_until(rig, [ann.session, program], lambda: isinstance(ann.view.phase, Scoring))
    rig.wait(3)
    assert "robo program" in ann.text
