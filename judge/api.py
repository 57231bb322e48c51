"""The judge from Python: each function does what the command of its name does.

A call that is wrong raises `judge.errors.UsageError`. See docs/python.md.
"""

from pathlib import Path

from judge.config import load_config
from judge.engine.oracle import Oracle
from judge.engine.results import Counterexample, Judgement
from judge.engine.selection import Selection
from judge.engine.session import Session
from judge.stress import search
from judge.stress.own import OwnPrograms, choose_problem
from judge.stress.reduce import run_and_explain
from judge.stress.search import Search
from judge.toolchain.source import read_source
from judge.verdict import Verdict

__all__ = ["Counterexample", "Judgement", "Search", "Verdict", "run", "stress"]

File = str | Path


def run(
    problem: File | None,
    file: File,
    *,
    samples: bool = False,
    shrink: bool = True,
    lang: str | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    jobs: int | None = None,
) -> Judgement:
    """Judge one solution. With None for `problem`, it is inferred from the file's path."""
    config = load_config()
    source = read_source(Path(file), config, lang)
    chosen = choose_problem(problem, Path(file), config, OwnPrograms())
    session = Session(config, jobs=jobs, time_limit=time_limit, memory_limit=memory_limit)
    with session, Oracle(session, chosen) as oracle:
        return run_and_explain(oracle, source, Selection(samples).tests, shrink)


def stress(
    problem: File | None,
    file: File,
    *,
    cases: int | None = None,
    seconds: float | None = None,
    seed: int | None = None,
    ref: File | None = None,
    gen: File | None = None,
    validator: File | None = None,
    checker: File | None = None,
    lang: str | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    jobs: int | None = None,
) -> Search:
    """Find an input that breaks a solution, and shrink it."""
    config = load_config()
    source = read_source(Path(file), config, lang)
    own = (Path(path) if path else None for path in (ref, gen, validator, checker))
    chosen = choose_problem(problem, Path(file), config, OwnPrograms(*own))
    session = Session(config, jobs=jobs, time_limit=time_limit, memory_limit=memory_limit)
    with session, Oracle(session, chosen) as oracle:
        return search.stress(oracle, source, seed=seed, cases=cases, seconds=seconds)
