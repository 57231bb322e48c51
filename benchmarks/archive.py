"""Races on the first use of a testcase.ac problem, with the user's own copy and submissions.

A submission is a C++ file that is named after its Baekjoon problem, such as 1000.cpp.
"""

import json
import os
import shutil
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from statistics import median

from benchmarks.bench import JOBS, PROGRAMS, Bench, Row, Words

MEDIAN_OF = 30
PEER_INPUTS = 30
SEARCH_SECONDS = 10
_RUN_SECONDS = 5
_POLL_SECONDS = 0.01


class ArchiveRaces:
    """Each submission is timed once, since a second time would not be the first use."""

    def __init__(self, bench: Bench, archive: Path, submissions: Path) -> None:
        self._bench = bench
        self._archive = archive
        self._accepted = submissions / "accepted"
        self._wrong = submissions / "wrong"
        bench.time(bench.folder, [bench.judge, "add", archive])

    def by_name(self) -> dict[str, Callable[[], Row]]:
        return {
            "archive: the first verdict": self.first_verdict,
            "archive: the first counterexample": self.first_counterexample,
            "archive: scan from an empty cache": self.scan,
        }

    def first_verdict(self) -> Row:
        ours, theirs = [], []
        for file in self._sample(self._accepted):
            ours.append(self._judge("run", file.stem, file))
            theirs.append(self._peer_verdict(file))
        return Row(median(ours), median(theirs), f"median of {len(ours)}")

    def first_counterexample(self) -> Row:
        ours, theirs = [], []
        for file in self._sample(self._wrong):
            ours.append(self._our_search(file))
            theirs.append(self._peer_search(file))
        our_times, we_found = zip(*ours, strict=True)
        their_times, they_found = zip(*theirs, strict=True)
        note = f"median of {len(ours)}; judge found {sum(we_found)}, oj {sum(they_found)}"
        return Row(median(our_times), median(their_times), note)

    def scan(self) -> Row:
        self._empty_the_cache()
        files = sorted(self._accepted.glob("*.cpp"))
        ours = self._judge("scan", self._accepted)
        return Row(ours, sum(map(self._peer_verdict, files)), f"{len(files)} in all")

    def _sample(self, folder: Path) -> Iterator[Path]:
        """Spread over the folder. One other problem first builds what all of them share."""
        first, *others = sorted(folder.glob("*.cpp"))
        self._empty_the_cache()
        self._judge("run", first.stem, first)
        count = min(MEDIAN_OF, len(others))
        return (others[number * len(others) // count] for number in range(count))

    def _empty_the_cache(self) -> None:
        shutil.rmtree(self._bench.env["JUDGE_CACHE_DIR"], ignore_errors=True)

    def _judge(self, *words: str | Path) -> float:
        """Seconds for a command that must give verdicts, whatever they are."""
        started = time.perf_counter()
        printed = self._output([self._bench.judge, *words, f"-j{JOBS}", "--json"])
        if json.loads(printed).get("error"):
            raise SystemExit(printed.decode())
        return time.perf_counter() - started

    def _our_search(self, file: Path) -> tuple[float, bool]:
        started = time.time()
        script: Words = [self._bench.judge.with_name("python"), PROGRAMS / "first_failure.py"]
        times = self._output([*script, file.stem, file, str(JOBS), str(SEARCH_SECONDS)]).split()
        return (float(times[0]) if times else time.time()) - started, bool(times)

    def _peer_verdict(self, file: Path) -> float:
        folder, started = self._bench.fresh_folder("peer"), time.perf_counter()
        self._compile(file, folder)

        def make_test(seed: int) -> None:
            with suppress(OSError, subprocess.TimeoutExpired):
                given = self._output([folder / "gen", str(seed)], seconds=_RUN_SECONDS)
                answer = self._output([folder / "ref"], given, seconds=_RUN_SECONDS)
                (folder / f"test/{seed}.in").write_bytes(given)
                (folder / f"test/{seed}.out").write_bytes(answer)

        with ThreadPoolExecutor(JOBS) as pool:
            list(pool.map(make_test, range(1, PEER_INPUTS + 1)))
        options = [f"-j{JOBS}", f"--tle={_RUN_SECONDS}", f"--directory={folder}/test"]
        self._output([self._bench.oj, "test", *options, "-c", folder / "sol"])
        return time.perf_counter() - started

    def _peer_search(self, file: Path) -> tuple[float, bool]:
        folder, started = self._bench.fresh_folder("peer"), time.perf_counter()
        self._compile(file, folder)
        search: Words = [self._bench.oj, "generate-input", 'bash -c "./gen $RANDOM$RANDOM"']
        options = ["--hack-expected", "./ref", "--hack-actual", "./sol", f"-j{JOBS}"]
        deadline = time.perf_counter() + SEARCH_SECONDS
        with subprocess.Popen(
            [*search, *options],
            cwd=folder,
            env=self._bench.env,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        ) as peer:
            while not (is_found := any(folder.glob("test/*.out"))):
                if time.perf_counter() > deadline or peer.poll() is not None:
                    break
                time.sleep(_POLL_SECONDS)
            seconds = time.perf_counter() - started
            with suppress(ProcessLookupError):
                os.killpg(peer.pid, signal.SIGKILL)
        return seconds, is_found

    def _compile(self, file: Path, folder: Path) -> None:
        problem = self._archive / "testcase/boj" / file.stem
        testlib = f"-I{self._archive}/third_party/testlib"
        sources: dict[str, Words] = {
            "gen": ["-std=gnu++17", testlib, min(problem.glob("generator*.cpp"))],
            "ref": ["-std=gnu++17", min(problem.glob("correct*.cpp"))],
            "sol": ["-std=gnu++2b", file],
        }
        (folder / "test").mkdir()
        commands = [["g++", "-O2", "-w", *sources[name], "-o", folder / name] for name in sources]
        with ThreadPoolExecutor(JOBS) as pool:
            list(pool.map(self._output, commands))

    def _output(self, command: Words, given: bytes = b"", seconds: float | None = None) -> bytes:
        bench = self._bench
        return subprocess.run(
            command,
            cwd=bench.folder,
            env=bench.env,
            input=given,
            capture_output=True,
            timeout=seconds,
        ).stdout
