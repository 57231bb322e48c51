"""What `judge show` shows."""

from pathlib import Path

from msgspec import Struct

from judge.files import read_text
from judge.problem.model import Problem
from judge.problem.pairs import read_test_file
from judge.report.plain import excerpt, harmless


class Sample(Struct):
    input: str
    output: str


class Statement(Struct):
    id: str
    title: str
    source: str
    time_limit: float
    memory_limit: float
    function: str | None
    statement: str
    samples: list[Sample]


def statement_of(problem: Problem, language_code: str) -> Statement:
    files = problem.statements
    file = files.get(language_code) or files.get("en") or next(iter(files.values()), None)
    return Statement(
        problem.id,
        problem.titles.get(language_code) or problem.title,
        problem.source,
        problem.limits.seconds,
        problem.limits.memory_mb,
        str(problem.signature) if problem.signature else None,
        read_text(file) if file else "",
        [
            Sample(read_test_file(test.input).text(), read_test_file(test.answer).text())
            for test in problem.tests
            if test.sample and test.answer and isinstance(test.input, Path)
        ],
    )


def show_statement(statement: Statement) -> None:
    from rich.markdown import Markdown

    from judge.report.terminal import block, console, say

    facts = [f"{statement.time_limit:g} s", f"{statement.memory_limit:g} MB", statement.source]
    say((harmless(f"{statement.id} {statement.title}"), "bold"))
    say((harmless(" · ".join(filter(None, facts))), "dim"), "\n")
    if statement.function:
        say((statement.function, "cyan"), "\n")
    console().print(Markdown(harmless(statement.statement), hyperlinks=False), soft_wrap=False)
    for number, sample in enumerate(statement.samples, 1):
        say()
        block(f"Sample input {number}", excerpt(sample.input, lines=60))
        block(f"Sample output {number}", excerpt(sample.output, lines=60))
