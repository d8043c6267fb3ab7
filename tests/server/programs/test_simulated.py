import json
import os

import pytest
from click.testing import CliRunner

from moth_tui.game.house_rules import HOUSE_RULES
from server.programs import pipes
from server.simulate import simulate
from tests.support.programs import command_for, example, honest


def invoke(command, flags="--players 3 --rounds 7 --seed 1"):
    return CliRunner().invoke(simulate, ["--program", command, "--json", *flags.split()])


def figures(*arguments):
    result = invoke(*arguments)
    assert (result.exit_code, result.stderr) == (0, "Simulating\n")
    return json.loads(result.stdout)


def test_the_example_in_the_docs_beats_easy(tmp_path):
    data = figures(example(tmp_path), "--players 3 --rounds 45 --seed 1 --against easy")
    assert data["lineup"] == ["program", "easy", "easy"]
    intervals = data["strategies"]["program"]["ci95"]
    assert intervals["extra_points"][1] < 0
    assert data["strategies"]["program"]["win_share"] > 2 / 3


def test_two_programs_take_two_seats_and_a_failure_names_its_own(tmp_path):
    def run_both(second):
        flags = ["--players", "3", "--rounds", "30", "--seed", "1", "--json"]
        programs = ["--program", example(tmp_path), "--program", second]
        return CliRunner().invoke(simulate, [*flags, *programs])

    (other := tmp_path / "other").mkdir()
    data = json.loads(run_both(honest(other)).stdout)
    assert data["lineup"] == ["program 1", "program 2", "skilled"]
    assert data["strategies"]["program 1"]["sneaks_caught"] is not None
    assert data["strategies"]["program 2"]["sneaks_caught"] is None
    assert "program 2: The program exited" in run_both(honest(other, "sys.exit(3)")).stderr


def test_the_example_in_the_docs_plays_every_house_rule_and_is_told_of_them(tmp_path):
    flags = "--players 3 --rounds 3 --seed 1" + "".join(f" --rule {name}" for name in HOUSE_RULES)
    assert figures(example(tmp_path), flags)["rules"] == list(HOUSE_RULES)
    checks = f'assert message.get("rules", {list(HOUSE_RULES)}) == {list(HOUSE_RULES)}'
    figures(honest(tmp_path, checks), flags)


def test_a_seed_repeats_the_run_even_if_the_program_exits_after_each_result(tmp_path):
    staying = figures(honest(tmp_path))
    assert figures(honest(tmp_path, 'if message["type"] == "result": break')) == staying


def test_last_words_after_a_result_do_not_end_the_run(tmp_path):
    result = invoke(honest(tmp_path, 'if message["type"] == "result": print("bye"); break'))
    assert result.exit_code == 0, result.stderr
    assert json.loads(result.stdout)["rounds"] == 7


def test_each_game_ends_in_a_result_whose_seats_are_those_of_the_views(tmp_path):
    log = tmp_path / "log"
    command = honest(tmp_path, f"open({str(log)!r}, 'a').write(line)")
    figures(command, "--players 4 --rounds 8 --seed 1 --seat easy")
    *earlier, view, result = map(json.loads, log.read_text().splitlines())
    assert [message["type"] for message in earlier].count("result") == 1
    by_seat = sorted(result["standings"], key=lambda standing: standing["seat"])
    assert [(s["name"], s["points"]) for s in by_seat] == [
        (s["name"], s["points"]) for s in view["seats"]
    ]
    assert {s["name"] for s in by_seat} == {"program", "easy", "skilled 1", "skilled 2"}
    assert by_seat[result["seat"]]["name"] == "program"
    points = [standing["points"] for standing in result["standings"]]
    assert points == sorted(points)
    assert [s["place"] for s in result["standings"]] == [points.index(p) + 1 for p in points]


def test_a_bad_line_gets_an_error_and_the_run_goes_on(tmp_path):
    told = tmp_path / "told"
    mistake = (
        f'if message["type"] == "error": open({str(told)!r}, "a").write(message["code"])\n'
        '    elif views == 5: print("thinking...", flush=True); continue'
    )
    result = invoke(honest(tmp_path, mistake))
    assert (result.exit_code, told.read_text()) == (0, "not_json")
    assert "program: 1. The first: That line is not JSON: thinking..." in result.stderr


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("if views == 9: sys.exit(3)", "exited with status 3 before the game was over"),
        ("if views == 9: os.kill(os.getpid(), 9)", "was killed (Killed"),
        ("while True: print(json.dumps({'move': 'wait'}))", "floods"),
        ("while True: print('x' * 999, end='')", "floods"),
        ("if views: print('?', flush=True) if 'legal' in message else 0; continue", "20 bad lines"),
    ],
)
def test_a_broken_program_ends_the_run_with_one_line(tmp_path, fault, cause):
    result = invoke(honest(tmp_path, fault))
    assert (result.exit_code, result.stdout) == (1, "")
    _, line = result.stderr.splitlines()
    assert cause in line


def test_a_silent_program_ends_the_run_and_is_ended_with_it(tmp_path, monkeypatch):
    started = []
    start = pipes.child.start
    monkeypatch.setattr(pipes.child, "start", lambda w: started.append(start(w)) or started[-1])
    monkeypatch.setattr(pipes, "ANSWER_S", 0.2)
    result = invoke(command_for(tmp_path, "import time; time.sleep(60)"))
    assert result.exit_code == 1
    assert "silent for 0.2 s. It must answer every view with one line, and flush" in result.stderr
    with pytest.raises(ProcessLookupError):
        os.kill(started[0].pid, 0)


@pytest.mark.parametrize(
    ("command", "flags", "words"),
    [
        ("./no-such-bot", "", "Cannot start ./no-such-bot: No such file"),
        (" ", "", "empty"),
        ("python 'bot", "", "No closing quotation"),
        ("true", "--players 3" + " --seat easy" * 3, "no seat for --program"),
    ],
)
def test_a_command_that_cannot_run_is_told_before_the_run_begins(command, flags, words):
    result = invoke(command, flags)
    assert result.exit_code
    assert words in result.stderr
    assert "Simulating" not in result.stderr
