import json

import pytest
from click.testing import CliRunner

from moth_tui.bots.arena.strategies import STRATEGIES
from server.simulate import simulate


def invoke(flags):
    return CliRunner().invoke(simulate, flags.split())


def figures(flags):
    result = invoke(f"{flags} --json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_json_has_bare_numbers_inside_their_intervals():
    data = figures("--players 3 --rounds 40 --seed 1")
    assert (data["rounds"], data["lineup"]) == (40, ["skilled"] * 3)
    for name in ("caught", "caught_by_sight", "caught_in_dark", "guard_changes", "median_round_s"):
        low, high = data["ci95"][name]
        assert low < data[name] < high


def test_the_reported_seed_repeats_a_run():
    data = figures("--rounds 4")
    assert figures(f"--rounds 4 --seed {data['seed']}") == data


def test_the_seed_and_the_tell_change_the_play():
    runs = [
        figures(f"--rounds 8 {flags}") for flags in ("--seed 1", "--seed 2", "--seed 1 --no-tell")
    ]
    assert len({data["median_round_s"] for data in runs}) == 3


def test_turn_ms_sets_the_pace_of_all_but_a_habit_that_is_a_pace():
    def round_s(flags):
        return figures(f"--players 3 --rounds 9 --seed 1 {flags}")["median_round_s"]

    assert round_s("--turn-ms 700") < round_s("") / 2
    assert round_s("--turn-ms 700 --against dawdle") == round_s("--against dawdle")


def test_named_strategies_take_their_seats():
    data = figures("--players 4 --rounds 4 --seed 1 --seat never-cheat --seat hard --against easy")
    assert data["lineup"] == ["never-cheat", "hard", "easy", "easy"]
    assert data["strategies"].keys() == {"never-cheat", "hard", "easy"}
    assert data["strategies"]["never-cheat"]["sneaks_caught"] is None


def test_one_round_has_figures_but_no_intervals():
    data = figures("--rounds 1 --seed 1")
    assert data["median_round_s"] > 0
    assert set(data["ci95"].values()) == {None}


def test_text_compares_strategies_and_keeps_progress_off_stdout():
    result = invoke("--players 3 --rounds 30 --seed 1 --seat easy")
    assert "Sneaks caught in the dark" in result.stdout
    assert [line.split()[0] for line in result.stdout.splitlines()[-2:]] == ["easy", "skilled"]
    assert "Simulating" in result.stderr
    assert "Simulating" not in result.stdout


def test_house_rules_are_named_once_and_change_the_play():
    usual, blitz = (figures(f"--rounds 4 --seed 1 {flags}") for flags in ("", "--rule BLITZ " * 2))
    assert (usual["rules"], blitz["rules"]) == ([], ["blitz"])
    assert blitz["median_round_s"] < usual["median_round_s"] / 1.5


def test_help_lists_the_strategies():
    assert set(STRATEGIES) <= set(invoke("--help").stdout.split())


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        ("--players 2", "--players"),
        ("--players 6", "--players"),
        ("--rounds 0", "--rounds"),
        ("--turn-ms 0", "--turn-ms"),
        ("--turn-ms 15001", "--turn-ms"),
        ("--seed soon", "--seed"),
        ("--rule calvinball", "poker-face"),
        ("--seat psychic", "never-cheat"),
        ("--against psychic", "never-cheat"),
        ("--players 3" + " --seat easy" * 4, "--seat"),
    ],
)
def test_a_bad_flag_gives_one_error(flags, named):
    result = invoke(flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.count("Error:") == 1
    assert named in result.stderr.split("Error:")[1]
