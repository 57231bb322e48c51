"""The two tools, installed alike, and a scratch folder to time them in."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = ROOT / "benchmarks" / "programs"
JOBS = 2
PEER = "online-judge-tools==11.5.1"

Words = Sequence[str | Path]


class Row(NamedTuple):
    """The result of a race, in seconds."""

    ours: float
    theirs: float
    note: str = ""


class Language(NamedTuple):
    """How a user of the peer builds and starts a solution."""

    name: str
    file: str
    compile: tuple[str, ...]
    command: str
    comment: str = "//"


LANGUAGES = {
    "Python": Language("python", "solution.py", (), "python solution.py", "#"),
    "C++": Language(
        "cpp", "solution.cpp", ("g++", "-O2", "-std=gnu++17", "solution.cpp"), "./a.out"
    ),
    "Java": Language("java", "Main.java", ("javac", "Main.java"), "java Main"),
    "JavaScript": Language("javascript", "solution.js", (), "node solution.js"),
    "PyPy": Language("pypy", "solution.py", (), "pypy3 solution.py", "#"),
}


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.env = {k: v for k, v in os.environ.items() if not k.startswith("PYTHON")}
        self.env["JUDGE_CACHE_DIR"] = str(folder / "cache")
        self.env["XDG_DATA_HOME"] = self.env["XDG_CONFIG_HOME"] = str(folder / "user")
        self.judge = self._install("judge", str(ROOT)) / "judge"
        self.oj = self._install("oj", PEER, "setuptools") / "oj"
        # The peer gets a bare Python: a shim or installed packages would slow it alone.
        self.time(folder, [sys.executable, "-m", "venv", "--without-pip", "bare"])
        self.env["PATH"] = f"{folder}/bare/bin:{self.env['PATH']}"

    def fresh_folder(self, name: str) -> Path:
        folder = self.folder / "work" / name
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        return folder

    def time(self, folder: Path, *commands: Words) -> float:
        """Wall seconds for the commands in turn, all of which must succeed."""
        started = time.perf_counter()
        for command in filter(None, commands):
            done = subprocess.run(command, cwd=folder, env=self.env, capture_output=True, text=True)
            if done.returncode:
                sys.exit(f"{command} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
        return time.perf_counter() - started

    def _install(self, name: str, *requirements: str) -> Path:
        programs = self.folder / name / "bin"
        if not programs.exists():
            self.time(self.folder, [sys.executable, "-m", "venv", name])
        self.time(self.folder, [programs / "pip", "install", "--quiet", *requirements])
        return programs


def edit(folder: Path, language: Language) -> None:
    """Put the solution in `folder`, changed so that no cache has seen it."""
    text = (PROGRAMS / language.file).read_text()
    (folder / language.file).write_text(f"{text}{language.comment} {time.time_ns()}\n")
