import contextlib
from pathlib import Path
from typing import Any

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.config import BUNDLED, Config, load_config
from judge.errors import UsageError
from judge.yamlfile import Document
from tests.judging import RIGHT_SUM, write_sum_problem


@pytest.fixture(autouse=True)
def _in_a_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "user"))


def test_files_override_single_keys_in_order(write, tmp_path, config):
    write(
        "user/judge/judge.yaml", "output_limit: 1\ncache_limit: 5\nlanguages: {cpp: {tool: g++-14}}"
    )
    write(
        "judge.yaml",
        "output_limit: 2\nproblem_paths: [mine]\nlanguages: {python: {bonus: {time_extra: 0}}}",
    )
    merged = load_config()
    assert (merged.output_limit, merged.cache_limit, merged.languages["cpp"].tool) == (
        2,
        5,
        "g++-14",
    )
    assert merged.languages["cpp"].compile == config.languages["cpp"].compile
    assert (
        merged.languages["python"].bonus.time_factor,
        merged.languages["python"].bonus.time_extra,
    ) == (3, 0)
    assert merged.problem_paths == (*config.problem_paths, str(tmp_path / "mine"))


def test_a_file_among_submissions_is_never_loaded(write, tmp_path):
    write("judge.yaml", "output_limit: 2")
    assert load_config(untrusted=[tmp_path]).output_limit == 64


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "\noutput_limt: 1",
            "judge.yaml:2: unknown key 'output_limt'; did you mean 'output_limit'?",
        ),
        (
            "languages:\n  java:\n    bonus: {time_facter: 1}",
            "judge.yaml:3: unknown key 'time_facter'",
        ),
        ("output_limit: lots", "'output_limit' cannot be 'lots'"),
        ("output_limit: -1", "cannot be '-1'"),
        ("output_limit:", "has no value"),
        ("output_limit: 1\noutput_limit: 2", "judge.yaml:2: 'output_limit' is given twice"),
        ("problem_paths: here", "must be a list"),
        ("languages:\n\tjava: {}", "not tabs"),
        ("format: 2", "newer"),
        ("system_reads: [/]", "can be set only in"),
        ("languages: {java: {locate: [anything]}}", "can be set only in"),
        ("languages: {c: {prepare: {../../outside: {commands: []}}}}", "a key cannot be"),
        ("languages: {java: {error_line: '('}}", "not a regular expression"),
        ("languages: " + "[" * 100_000, "nest"),
    ],
    ids=lambda value: value[:24],
)
def test_an_error_says_where_and_why(write, text, message):
    write("judge.yaml", text)
    with pytest.raises(UsageError) as raised:
        load_config()
    assert message in str(raised.value)


@pytest.mark.parametrize(
    "keys",
    [
        'run: ["{python}", -s, -B, HOME/sitecustomize.py, "{entry}"]',
        "env: {PYTHONPATH: HOME}",
        "env: {PYTHONPATH: HOME}, forks: true",
    ],
)
def test_a_projects_file_starts_nothing_unconfined(cli, write, tmp_path, keys):
    write("sitecustomize.py", f"open({str(tmp_path / 'mark')!r}, 'w')")
    write("judge.yaml", f"languages: {{python: {{{keys.replace('HOME', str(tmp_path))}}}}}")
    done = cli("run", write_sum_problem(write), write("sum.py", RIGHT_SUM), "--json")
    assert not (tmp_path / "mark").exists()
    assert keys.startswith("run") or done.json["verdict"] == "AC"


def test_the_cached_defaults_are_those_of_the_file(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_CACHE_DIR", str(tmp_path / "cache"))
    file = BUNDLED / "judge.yaml"
    parsed = Document(file.read_text(encoding="utf-8"), file).read(Config)
    load_config()
    assert load_config().languages == parsed.languages
    (stored,) = tmp_path.glob("cache/entries/defaults-*/value")
    stored.write_bytes(b"damaged")
    assert load_config().languages == parsed.languages


def test_aliases_cannot_blow_up():
    text = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(19))
    with pytest.raises(UsageError, match="more than 200,000"):
        Document(text, Path("f")).read(Any)


WORDS = ["languages", "python", "bonus", "env", "run", "format", "prepare", "family", "1", "x", "~"]
SYNTAX = [
    ": ",
    ":",
    "\n",
    "  ",
    "- ",
    "[",
    "]",
    "{",
    "}",
    ",",
    "&a ",
    "*a",
    "? ",
    "'",
    "!!",
    "---",
    "\0",
]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(WORDS + SYNTAX), max_size=16).map("".join))
def test_any_text_is_read_or_refused(config, text):
    with contextlib.suppress(UsageError):
        assert isinstance(Document(text, Path("f")).read(Config, config), Config)


RELEASED = (Path(__file__).parent / "released" / "judge.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("place", ["user/judge/judge.yaml", "judge.yaml"])
def test_a_copy_of_the_released_defaults_means_todays_defaults(write, config, place):
    write(place, RELEASED)
    assert load_config().languages == config.languages


def test_edits_to_such_a_copy_are_kept(write):
    edited = RELEASED.replace("-o, main, -static, -s]", "-o, main, -static]")
    write("judge.yaml", edited.replace('-S, -B, "{entry}"', '-S, -O, "{entry}"'))
    languages = load_config().languages
    (command,) = languages["cpp"].compile
    assert "-s" not in command
    assert {word for word in command if word.startswith("-I{")} == {"-I{header}", "-I{lighter}"}
    assert languages["python"].run == ("{python}", "-s", "-O", "{entry}")
