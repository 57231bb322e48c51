"""Nothing outlives the judge."""

import signal
import subprocess
import sys
import time

import psutil
import pytest

from tests.conftest import ROOT
from tests.judging import write_sum_problem

STUBBORN = """
    import signal, time
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    time.sleep(60)
"""
SLOW_TO_COMPILE = """
    constexpr long spin(int n) { long s = 0; for (int i = 0; i < 200000; i++) s += i ^ n; return s; }
    template <int N> long all() { constexpr long s = spin(N); if constexpr (N) return s + all<N - 1>(); return s; }
    int main() { return all<200>(); }
"""


def wait_for(condition):
    deadline = time.monotonic() + 40
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


def is_running(process, word=""):
    try:
        return process.status() != psutil.STATUS_ZOMBIE and word in " ".join(process.cmdline())
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
@pytest.mark.parametrize(
    ("name", "text", "busy"),
    [("a.py", STUBBORN, "-B main.py"), ("a.cpp", SLOW_TO_COMPILE, "cc1plus")],
    ids=["run", "compiler"],
)
def test_every_process_ends_with_the_judge(write, need, ending, name, text, busy):
    need("cpp")
    command = [
        sys.executable,
        "-m",
        "judge",
        "run",
        write_sum_problem(write),
        write(name, text),
        "--time-limit",
        "0.9",
    ]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as judge:
        root = psutil.Process(judge.pid)
        wait_for(lambda: any(is_running(child, busy) for child in root.children(recursive=True)))
        family = root.children(recursive=True)
        judge.send_signal(ending)
        assert "Traceback" not in judge.communicate(timeout=30)[1]
    # Python ends by SIGINT, which a shell also calls 130, if the signal came during an `eval`.
    assert judge.returncode in (130, -signal.SIGINT, -signal.SIGKILL)
    assert wait_for(lambda: not any(map(is_running, family)))
