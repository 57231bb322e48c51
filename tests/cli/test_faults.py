"""A bad day for the machine never changes a verdict."""

import os
import random
import resource
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from judge.engine.session import Session
from judge.sandbox.connection import Connection
from tests.conftest import ROOT
from tests.judging import RIGHT_SUM, judge_text, source, write_sum_problem


@pytest.fixture
def call(write, tmp_path, monkeypatch):
    """The words of a run that must be accepted, with an empty cache of its own."""
    monkeypatch.setenv("JUDGE_CACHE_DIR", str(tmp_path / "cache"))
    return ["run", str(write_sum_problem(write)), str(write("right.py", RIGHT_SUM))]


def test_commands_share_a_cold_cache(cli, call):
    with ThreadPoolExecutor(3) as pool:
        assert [done.returncode for done in pool.map(lambda _: cli(*call), range(3))] == [0, 0, 0]


def test_every_cached_file_is_damaged(cli, call, tmp_path):
    assert cli(*call).returncode == 0
    for folder, _, names in os.walk(tmp_path / "cache"):
        for file in (Path(folder, name) for name in names if name != ".manifest"):
            file.write_bytes(b"7" * file.stat().st_size)
    assert cli(*call).returncode == 0


def test_kills_at_random_moments(cli, call):
    rng = random.Random(0)
    for _ in range(4):
        with subprocess.Popen(
            [sys.executable, "-m", "judge", *call], cwd=ROOT, stdout=subprocess.DEVNULL
        ) as judge:
            time.sleep(rng.uniform(0.2, 0.7))
            judge.kill()
    assert cli(*call).returncode == 0


@pytest.mark.parametrize("more", [[], ["--json"]])
def test_a_closed_pipe_is_not_a_failed_solution(cli, call, more):
    reading, writing = os.pipe()
    os.close(reading)
    done = cli(*call, *more, capture_output=False, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, "")


def test_output_to_a_full_disk(cli, call):
    with open("/dev/full", "w") as full:
        done = cli(*call, capture_output=False, stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (3, "error: No space left on device\n")


def test_a_cache_that_cannot_take_a_test(cli, call):
    done = cli(
        *call, "--json", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))
    )
    assert (done.returncode, done.json["verdict"]) == (3, "JE")
    assert cli(*call).returncode == 0


def test_a_launcher_that_dies_is_a_judge_error_once(config, monkeypatch):
    with Session(config, jobs=1) as session:
        solution = source("python", "print(3)")
        assert judge_text(session, solution).verdict == "AC"
        request = Connection.request
        with monkeypatch.context() as patch:
            patch.setattr(
                Connection, "request", lambda self, *rest: (self.hang_up(), request(self, *rest))
            )
            assert judge_text(session, solution).verdict == "JE"
        assert judge_text(session, solution).verdict == "AC"


def test_korean_names_under_an_ascii_locale(cli, write, tmp_path):
    problem = write_sum_problem(write)
    write("class/김민준/합.py", RIGHT_SUM)
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert "김민준" in cli("grade", problem, "class", env=locale).stdout
    assert (tmp_path / "results/feedback/김민준.html").is_file()
