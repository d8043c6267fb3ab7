"""What can be checked of the unit and the Dockerfile without starting or building either."""

import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
UNIT = (ROOT / "server/deploy/moth.service").read_text()
DOCKERFILE = (ROOT / "server/deploy/Dockerfile").read_text()
HOSTING = (ROOT / "docs/hosting.md").read_text()
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())

needs_systemd = pytest.mark.skipif(
    shutil.which("systemd-analyze") is None, reason="systemd-analyze is not installed"
)


def analyze(tmp_path, *arguments):
    # verify insists that the program exists, and nothing is installed in /opt here.
    unit = tmp_path / "moth.service"
    unit.write_text(UNIT.replace("/opt/moth/bin/moth", sys.executable))
    return subprocess.run(["systemd-analyze", *arguments, unit], capture_output=True, text=True)


@needs_systemd
def test_systemd_understands_every_line_of_the_unit(tmp_path):
    result = analyze(tmp_path, "verify")
    assert result.returncode == 0, result.stderr
    # A misspelt setting is only a warning, and would silently drop a protection.
    assert "moth.service" not in result.stderr


@needs_systemd
def test_the_unit_stays_hardened(tmp_path):
    result = analyze(tmp_path, "security", "--offline=true", "--threshold=20")
    if "unrecognized option" in result.stderr:
        pytest.skip("rating a unit offline needs systemd 250")
    assert result.returncode == 0, result.stdout + result.stderr


def test_the_hosting_page_installs_what_the_unit_expects():
    settings = dict(re.findall(r"^(\w+)=(.*)$", UNIT, re.MULTILINE))
    venv, program = re.fullmatch(r"(\S+)/bin/(\S+) serve", settings["ExecStart"]).groups()
    assert program in PROJECT["project"]["scripts"]
    assert f"-m venv {venv}\n" in HOSTING
    assert re.search(rf"useradd .* {settings['User']}\n", HOSTING)
    assert f"tee {settings['EnvironmentFile'].lstrip('-')}\n" in HOSTING
    assert f"MOTH_DATA_DIR=/var/lib/{settings['StateDirectory']} " in UNIT


def test_the_image_is_sent_what_the_wheel_needs_and_nothing_else():
    packages = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    needed = {"pyproject.toml", PROJECT["project"]["readme"], *packages}
    copies = re.findall(r"^COPY (?!--from)(.*) \S+$", DOCKERFILE, re.MULTILINE)
    rules = re.findall(r"^[^#\n].*$", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    assert {source for copy in copies for source in copy.split()} == needed
    assert rules[0] == "*"
    assert {rule[1:] for rule in rules if rule.startswith("!")} == needed


def test_the_image_runs_as_the_unprivileged_user_it_creates():
    uid = re.search(r"useradd --uid (\d+)", DOCKERFILE)[1]
    assert int(uid) > 0
    assert re.findall(r"^USER (\d+)", DOCKERFILE, re.MULTILINE) == [uid]


def test_the_docker_recipe_invites_players_to_the_port_that_it_publishes():
    published, inner = re.search(r"docker run .* -p (\d+):(\d+)", HOSTING).groups()
    assert f"MOTH_PORT={inner} " in DOCKERFILE
    assert re.search(rf"-e MOTH_PUBLIC_HOST=\S+:{published} moth", HOSTING)
