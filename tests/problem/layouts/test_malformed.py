"""A package gets a message whatever it holds, and leads to nothing outside itself."""

import os
import re
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from judge.errors import JudgeError, ProblemError, UsageError
from judge.problem.library import read_problem
from tests.problem.layouts.packages import ARCHIVED, KATTIS, RIGHT, judged, lay_out, polygon

NATIVE = {
    "problem.yaml": "checker: check.py\ntests: {a: check.py 1}\nsubtasks: {a: {points: 1, tests: [a]}}",
    "check.py": "",
    "reference.py": "",
    "statement.md": "",
    "samples/1.in": "",
    "samples/1.out": "",
    "solutions/AC/right.py": "",
}
SCORED = KATTIS | {
    "problem.yaml": "type: scoring\nsource: [{name: x}]\nconstants: {n: 1}\nlimits: {memory: 64}",
    "data/testdata.yaml": "range: 0 100\ngrader_flags: min\ninput_validator_flags: {validate: a}",
}
LAYOUTS = {
    "native": NATIVE,
    "plain": {"test/1.in": "", "test/1.out": ""},
    "testcase.ac": ARCHIVED,
    "kattis": SCORED | {"data/testdata.yaml": "grader_flags: ignore_sample\nrange: 0 100"},
    "polygon": polygon('<test group="a" points="1"/>', '<group name="a" points="1"/>'),
}
FILES = [(layout, name) for layout, files in LAYOUTS.items() for name in files]
USED = [pair for pair in FILES if pair != ("polygon", "files/gen.py")]
ODD_WORDS = [
    "",
    "0",
    "-1",
    "nan",
    "1e999",
    "[]",
    "{}",
    "[[a]]",
    "{a: {b: c}}",
    "..",
    "/",
    "%s",
    '"\\0"',
    "~",
    "a" * 300,
]


@pytest.mark.parametrize(("layout", "name"), USED)
def test_no_link_leads_outside(config, tmp_path, layout, name):
    folder = lay_out(tmp_path / "problem", LAYOUTS[layout])
    (folder / name).rename(tmp_path / "outside")
    (folder / name).symlink_to(tmp_path / "outside")
    with pytest.raises(ProblemError, match="leads outside"):
        read_problem(folder, config)


@pytest.mark.parametrize(
    ("layout", "name"), [("native", "samples"), ("kattis", "data/secret"), ("polygon", "tests")]
)
def test_no_linked_folder_leads_outside(config, tmp_path, layout, name):
    folder = lay_out(tmp_path / "problem", LAYOUTS[layout])
    (folder / name).rename(tmp_path / "problem-outside")
    (folder / name).symlink_to("../" * name.count("/") + "../problem-outside")
    with pytest.raises(ProblemError, match="leads outside"):
        read_problem(folder, config)


def test_a_link_within_the_package_is_followed(session, tmp_path):
    folder = lay_out(tmp_path, KATTIS)
    for ending in ("in", "ans"):
        (folder / f"data/secret/2.{ending}").symlink_to(f"../sample/1.{ending}")
    assert [result.verdict for result in judged(session, folder, RIGHT).tests] == ["AC"] * 3


def test_a_loop_of_links_ends(config, tmp_path):
    (lay_out(tmp_path, KATTIS) / "data/secret/again").symlink_to(".")
    with pytest.raises(ProblemError, match="folders deep"):
        read_problem(tmp_path, config)


def test_a_pipe_is_not_opened(config, tmp_path):
    os.mkfifo(lay_out(tmp_path, KATTIS | {"data/secret/1.ans": None}) / "data/secret/1.ans")
    with pytest.raises(ProblemError, match="not a plain file"):
        read_problem(tmp_path, config)


@pytest.mark.parametrize("old", ["files/val.py", "solutions/right.py", "tests/%02d<"])
@pytest.mark.parametrize("start", ["..", "files/../..", None])
def test_no_path_in_problem_xml_leads_outside(config, tmp_path, old, start):
    lay_out(tmp_path, polygon())
    folder = lay_out(tmp_path / "problem", polygon(path=(old, f"{start or tmp_path}/{old}")))
    with pytest.raises(ProblemError, match="leads outside"):
        read_problem(folder, config)


def test_no_path_in_problem_yaml_leads_outside(config, tmp_path):
    lay_out(tmp_path, {"check.py": "", "problem/problem.yaml": "checker: ../check.py"})
    with pytest.raises(ProblemError, match="leads outside"):
        read_problem(tmp_path / "problem", config)


def test_xml_entities_are_refused(config, tmp_path):
    entity = ("<problem ", '<!DOCTYPE problem [<!ENTITY a "Sum">]><problem ')
    with pytest.raises(UsageError, match="DOCTYPE"):
        read_problem(lay_out(tmp_path, polygon(entity=entity)), config)


def test_a_packages_program_is_confined(session, tmp_path):
    secret, planted = lay_out(tmp_path, {"secret": "x"}) / "secret", tmp_path / "planted"
    files = {
        "problem.yaml": KATTIS["problem.yaml"] + "validation: custom",
        "output_validators/nosy.py": f"""
            for path, mode in ({str(secret)!r}, "r"), ({str(planted)!r}, "w"):
                try:
                    open(path, mode)
                    exit(43)
                except OSError:
                    pass
            exit(42)
        """,
    }
    if session.sandbox.confinement.gaps:
        pytest.skip("this machine cannot confine")
    assert judged(session, lay_out(tmp_path / "problem", KATTIS | files), RIGHT).verdict == "AC"
    assert not planted.exists()


@pytest.mark.parametrize(("layout", "name"), [p for p in FILES if p[1].endswith((".yaml", ".xml"))])
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_a_damaged_spec_is_read_or_refused(config, tmp_path, layout, name, data):
    spec = lay_out(tmp_path, LAYOUTS[layout]) / name
    parts = re.split(r"([\w.%/-]+)", spec.read_text())
    for index in data.draw(st.lists(st.integers(0, len(parts) // 2 - 1), min_size=1, max_size=2)):
        parts[2 * index + 1] = data.draw(st.sampled_from(ODD_WORDS))
    spec.write_text("".join(parts))
    with suppress(JudgeError):
        assert read_problem(tmp_path, config).fingerprint
