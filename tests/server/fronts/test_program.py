import logging
from random import Random

import pytest
from msgspec.structs import replace

from moth_tui.contract.values import SeatStatus
from moth_tui.game import events as ev
from moth_tui.game.commands import Aim
from moth_tui.game.options import Options
from server.limits import Allowance, Limits
from tests.server.fronts.programs import Program, run_for, run_until, wait
from tests.server.hub.club import Club, answer
from tests.support.deals import deal

LONGEST_MOVE = 100
VIEWS, UNASKED_LINES = Limits().program_views, Limits().program_unasked_lines


@pytest.fixture(autouse=True)
def no_swallowed_crash(caplog):
    yield
    assert not [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]


def anything(seed=0):
    rng = Random(seed)
    return lambda view: rng.choice(view["legal"])


def status(program):
    return program.session.table.info.seats[program.session.table.seat].status


async def play_until(wanted, club, program, people):
    await run_until(club, lambda: [*map(answer, people)] and status(program) is wanted, 0.1)


async def beside_people(club, *hands, choose=None, **setup):
    """The program has seat 2."""
    people = club.gather("bo", "cleo")
    program = Program(club, "join lunch", choose)
    deal(club.rooms["lunch"], *(hands or ("1 2 4", "1 2 5", "2 4 5")), **setup)
    await run_for(club, 0)
    return program, *people


@pytest.mark.parametrize("lag_s", [0, 0.4])
async def test_any_legal_answers_get_through_a_game_with_no_error(lag_s):
    club = Club()
    program = Program(club, "solo 3", anything(), key="key", lag_s=lag_s)
    await run_until(club, program.task.done, 0.05)
    *views, result = program.messages
    assert {message["type"] for message in views} == {"view"}
    assert len(program.sent) == len(views)
    assert views[-1]["events"][-1]["event"] == "round_ended"
    by_seat = sorted(result["standings"], key=lambda standing: standing["seat"])
    assert [s["points"] for s in by_seat] == [s["points"] for s in views[-1]["seats"]]
    board = club.store.results.leaderboard()
    assert ([s.games for s in board.programs], board.all_time, board.week) == ([1], (), ())


async def test_a_program_plays_a_partys_heats_and_then_gets_its_one_result():
    club = Club()
    program = Program(club, "join lunch", anything(), key="key")
    people = club.party(6, minutes=10)
    last_heat = 0
    while not program.task.done():
        if party := people[0].room.party:
            last_heat = party.heat
        for person in people:
            answer(person)
        await run_for(club, 0, 0.3)
    *views, result = program.messages
    assert {message["type"] for message in views} == {"view"}
    deals = [event for view in views for event in view["events"] if event["event"] == "dealt"]
    assert len(deals) == last_heat > 2
    assert sorted(each["name"] for each in result["standings"]) == [p.name for p in people]


async def test_a_tireless_program_is_paced_to_stay_under_the_flood_limit():
    club = Club()
    options = Options(turn_ms=10**8)
    program, bo, _ = await beside_people(club, choose=wait, options=options)
    for tick in range(3000):
        assert bo.table.move(Aim(2 - tick % 2)) is None
        await run_for(club, 0, 0.02)
    flood = Allowance(Limits().flood_bytes, program.sent[0][0])
    # An unbuffered `print` sends its line end in a packet of its own.
    assert all(flood.spend(at, LONGEST_MOVE + 64) for at, _ in program.sent)
    assert len(program.sent) == pytest.approx(VIEWS.burst + 60 * VIEWS.per_second, rel=0.02)
    assert not program.task.done()


async def test_bad_lines_get_errors_and_the_turn_can_still_be_played():
    club = Club()
    program, bo, _ = await beside_people(club, turn=2)
    for line in (b"hello", b"x" * 5000, b'{"move": "draw", "step": 0}', b'{"move": "aim"}'):
        program.send(line + b"\n")
    program.choose = lambda view: view["legal"][0]
    await run_for(club, 6)
    codes = [error["code"] for error in program.of_type("error")]
    assert codes == ["not_json", "too_long", "stale", "not_a_move"]
    assert bo.table.view.seats[2].cards == 2


async def test_a_slap_is_shown_to_people_with_the_hands_time():
    club = Club()
    program, bo, _ = await beside_people(club, "1 4q", "1 2", "2 4", choose=lambda v: v["legal"][0])
    answer(bo)
    await run_for(club, 3.1)
    (race,) = (news for news in bo.take_news() if isinstance(news, ev.RaceClosed))
    assert (race.times[0].seat, race.times[0].false_start) == (2, False)
    assert race.times[0].time_ms >= 250
    assert not program.of_type("error")


@pytest.mark.parametrize(
    "choose", [None, wait, lambda view: view["legal"][-1]], ids=["silent", "waits", "only fakes"]
)
async def test_a_program_that_takes_no_turn_is_covered_until_it_does(choose):
    club = Club()
    hands = ("1 1 2 2 3 3 4 4 5 5",) * 3
    program, *people = await beside_people(club, *hands, choose=choose)
    await play_until(SeatStatus.IDLE, club, program, people)
    timeouts = [e for e in people[0].take_news() if isinstance(e, ev.TimedOut)]
    assert [event.seat for event in timeouts] == [2, 2]
    await run_for(club, 0)
    assert "a bot covers" in program.remarks
    program.choose = lambda view: view["legal"][0]
    await play_until(SeatStatus.PRESENT, club, program, people)


async def test_a_thinker_that_is_slower_than_its_cover_still_gets_its_seat_back():
    club = Club()
    program, *people = await beside_people(club, *("1 1 2 2 3 3 4 4 5 5",) * 3, guard=2)
    await play_until(SeatStatus.IDLE, club, program, people)
    program.choose, program.lag_s = (lambda view: view["legal"][0]), 6
    await play_until(SeatStatus.PRESENT, club, program, people)
    assert people[0].table.view.seats[2].cards > 1


async def test_the_result_waits_for_the_answer_to_the_last_view():
    club = Club(speed=20)
    program = Program(club, "solo", lag_s=0.3)
    await run_until(club, program.task.done)
    views = program.of_type("view")
    assert len(program.sent) == len(views)
    assert (views[-1]["round"], views[-1]["phase"]) == (3, "scores")


async def test_a_silent_program_is_still_told_the_result():
    club = Club(speed=20)
    program = Program(club, "solo", None)
    await run_until(club, program.task.done)
    assert program.messages[-1]["type"] == "result"


@pytest.mark.parametrize(
    ("misbehave", "words"),
    [
        (lambda program: program.send(b"?\n" * 5000), "far too much input"),
        (lambda program: program.front.input_ended(0), "output ended"),
    ],
)
async def test_a_program_that_floods_or_dies_is_covered_at_once(misbehave, words):
    club = Club()
    program, bo, _ = await beside_people(club, turn=2)
    misbehave(program)
    await run_for(club, 6)
    (error,) = program.of_type("error")
    assert error["code"] == "ended"
    assert words in error["message"]
    assert bo.table.info.seats[2].status is SeatStatus.DROPPED
    assert bo.table.view.seats[2].cards == 2


async def test_lines_up_to_the_limit_are_no_flood():
    club = Club()
    program, *_ = await beside_people(club)
    program.send(b"?\n" * int(1 + UNASKED_LINES.burst))
    await run_until(club, lambda: len(program.of_type("error")) > UNASKED_LINES.burst)
    assert not program.task.done()


async def test_it_waits_for_a_person_to_start_and_is_sent_nothing_meanwhile():
    club = Club()
    program = Program(club, "join lunch", key="key")
    await run_for(club, 60, 1)
    assert "Seated at lunch as ann.bot. Waiting for players: ssh -t moth" in program.remarks
    other = Program(club, "join lunch", name="dev")
    await run_for(club, 10, 1)
    (bo,) = club.gather("bo")
    await run_for(club, 60, 1)
    assert program.remarks.endswith("Waiting for bo to start.\n")
    assert program.messages == other.messages == []
    bo.room.start()
    await run_for(club, 0)
    assert program.messages[0]["events"][0]["event"] == "dealt"


async def test_programs_with_no_person_start_by_themselves():
    club = Club()
    programs = [Program(club, "join lunch", name=name) for name in ("ann", "bo")]
    await run_for(club, 13, 1)
    assert not programs[0].messages
    await run_for(club, 2, 1)
    assert [program.messages[0]["seat"] for program in programs] == [0, 1]


async def test_one_that_comes_after_a_game_gets_the_next_and_not_the_old_result():
    club = Club(speed=20)
    (bo,) = club.deal("bo")
    club.wait_until(lambda: bo.table.view.round)
    program = Program(club, "join lunch")
    await run_until(club, lambda: answer(bo) is None or bo.room.is_reading)
    await run_for(club, 5)
    assert "for a seat in the next game" in program.remarks
    assert program.messages == []
    bo.room.rematch()
    await run_until(club, lambda: answer(bo) is None or program.task.done())
    assert program.messages[-1]["type"] == "result"
    assert not any(label.program for label in bo.room.info.seats)


async def test_a_program_that_is_turned_away_is_told_so():
    club = Club()
    (bo,) = club.gather("bo")
    program = Program(club, "join lunch")
    await run_for(club, 0)
    bo.room.configure(replace(bo.room.info.settings, programs=False))
    await run_for(club, 0)
    ended = {"type": "error", "code": "ended", "message": "That table is for people only."}
    assert program.messages == [ended]


@pytest.mark.parametrize(
    ("again", "resumes"),
    [("solo 4", True), ("solo 3", False), ("solo 4 hard", False), ("join lunch", False)],
)
async def test_the_same_command_gets_a_keys_seat_back_and_another_gives_it_up(again, resumes):
    club = Club()
    program = Program(club, "solo 4", key="key")
    await run_for(club, 20, 0.1)
    (code,) = club.rooms
    club.start()
    program = Program(club, again, key="key")
    await run_for(club, 0)
    assert (list(club.rooms) == [code]) is resumes
    assert len(club.rooms) == 1
    assert not resumes or program.messages[0]["now"] > 10_000


async def test_a_guest_gets_its_seat_back_with_the_code_that_its_owner_was_told():
    club = Club()
    program, bo, _ = await beside_people(club)
    program.front.input_ended(0)
    await run_for(club, 0)
    code = program.remarks.split()[-1].rstrip(".")
    again = Program(club, f"rejoin {code}")
    await run_for(club, 0)
    assert again.messages[0]["hand"] == program.messages[0]["hand"]
    assert bo.table.info.seats[2].status is SeatStatus.PRESENT


async def test_a_guest_that_comes_back_without_its_code_waits_for_another_seat():
    club = Club()
    program, bo, _ = await beside_people(club)
    program.front.input_ended(0)
    await run_for(club, 0)
    again = Program(club, "join lunch")
    await run_for(club, 0)
    assert (again.session.table.seat, again.messages) == (None, [])
    assert again.session.name in [label.name for label in bo.room.info.seats]


async def test_after_a_restart_it_is_asked_nothing_until_the_game_goes_on():
    club = Club()
    (bo,) = club.gather("bo")
    Program(club, "join lunch", key="key")
    bo.room.start()
    await run_for(club, 1)
    club.start()
    program = Program(club, "join lunch", key="key")
    await run_for(club, 5)
    assert program.messages == []
    club.player("bo")
    await run_for(club, 0)
    assert program.messages[0]["type"] == "view"
