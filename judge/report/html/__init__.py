"""The teacher's report and each student's feedback, as single files that work offline."""

import re
import statistics
from base64 import b64encode
from collections import Counter
from hashlib import sha256
from itertools import groupby
from pathlib import Path

import jinja2
import msgspec
from markupsafe import Markup, escape

from judge.grading.listing import tokens
from judge.grading.results import Results, StudentGrade
from judge.report.gradebook import number
from judge.toolchain.source import Source
from judge.verdict import Verdict

HISTOGRAM_BARS = 10
HARDEST_TESTS = 6

_FOLDER = Path(__file__).parent
_COLOURED = {"comment", "string", "number", "keyword"}
# Control characters, and the marks that reorder text and could make code read as it does not run.
_INVISIBLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\u202a-\u202e\u2066-\u2069]")


class _HardTest(msgspec.Struct, frozen=True):
    problem: str
    name: str
    verdict: Verdict  # the most common
    failed: int
    taken: int


class Pages:
    def __init__(self, results: Results, sources: dict[str, Source]) -> None:
        """`sources` holds each judged file under its name in the results."""
        self._results = results
        self._sources = sources
        self._numbers: dict[tuple[str, str], int] = {}  # equal files are highlighted once
        self._listings: list[Markup] = []
        self._templates = jinja2.Environment(
            loader=jinja2.FileSystemLoader(_FOLDER),
            autoescape=True,
            auto_reload=False,
            trim_blocks=True,
            lstrip_blocks=True,
            undefined=jinja2.StrictUndefined,
            finalize=_visible,
        )
        self._templates.filters["number"] = number
        self._templates.globals |= {
            "title": results.title,
            "titles": {problem.id: problem.title for problem in results.problems},
            "style": Markup((_FOLDER / "style.css").read_text("utf-8")),
            "listing_number": self._listing_number,
        }

    def feedback(self, grade: StudentGrade) -> bytes:
        own = {
            r.file: self._listings[self._listing_number(r.file)] for r in grade.results if r.file
        }
        page = self._templates.get_template("feedback.html")
        return page.render(grade=grade.for_student(), listings=own).encode()

    def report(self, feedback_links: dict[str, str]) -> bytes:
        results = self._results
        script = (_FOLDER / "report.js").read_text("utf-8")
        scores = [grade.score for grade in results.students if grade.score is not None]
        page = self._templates.get_template("report.html").render(
            results=results,
            scores=scores,
            mean=statistics.mean(scores) if scores else None,
            median=statistics.median(scores) if scores else None,
            histogram=_histogram(scores, results.max_score),
            hardest=_hardest_tests(results),
            files={(g.student, r.problem): r.file for g in results.students for r in g.results},
            feedback_links=feedback_links,
            listings=self._listings,
            script=Markup(script),
            script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        )
        return page.encode()

    def _listing_number(self, file: str) -> int:
        source = self._sources[file]
        number = self._numbers.setdefault((source.language, source.text), len(self._listings))
        if number == len(self._listings):
            self._listings.append(_highlight(source))
        return number


def _highlight(source: Source) -> Markup:
    lines = []
    for _, line in groupby(tokens(source), lambda token: token[0]):
        runs = groupby(line, lambda token: token[1] if token[1] in _COLOURED else "")
        texts = [(kind, escape("".join(token[2] for token in run))) for kind, run in runs]
        pieces = (f'<i class="{kind}">{text}</i>' if kind else text for kind, text in texts)
        lines.append(f"<span>{''.join(pieces)}</span>")
    return Markup(_INVISIBLE.sub("\ufffd", "".join(lines)))


def _visible(value: object) -> object:
    return _INVISIBLE.sub("\ufffd", value) if type(value) is str else value


def _histogram(scores: list[float], max_score: float) -> list[int]:
    """The last bar is for full marks alone."""
    bars = Counter(int(round(score * HISTOGRAM_BARS / (max_score or 1), 6)) for score in scores)
    return [bars[index] for index in range(HISTOGRAM_BARS + 1)]


def _hardest_tests(results: Results) -> list[_HardTest]:
    verdicts: dict[tuple[str, str], list[Verdict]] = {}
    for grade in results.students:
        for result in grade.results:
            for test in result.tests:
                verdicts.setdefault((result.problem, test.name), []).append(test.verdict)
    tests = []
    for (problem, name), taken in verdicts.items():
        if failed := [verdict for verdict in taken if verdict not in (Verdict.AC, Verdict.JE)]:
            tests.append(_HardTest(problem, name, statistics.mode(failed), len(failed), len(taken)))
    return sorted(tests, key=lambda test: -test.failed)[:HARDEST_TESTS]
