"""A source gets the lighter bits/stdc++.h only if it could not tell that from the whole one."""

import re
import subprocess

import pytest

from judge.toolchain.families import DRIVERS
from judge.toolchain.source import Source
from tests.judging import judge_text, source

EVERYTHING = "#include <bits/stdc++.h>\nusing namespace std;\n"


def gcc(*words, text=EVERYTHING):
    command = ["g++", "-std=gnu++17", "-O2", "-pthread", *words, "-x", "c++", "-"]
    done = subprocess.run(command, input=text, capture_output=True, text=True)
    return done.stdout + done.stderr


def undeclared(names, *words):
    """Those that the header declares neither globally nor in std, each with that scope."""
    pairs = [(scope, name) for scope in ("", "std") for name in names]
    uses = [f"namespace n{n} {{ using {'::'.join(pair)}; }}" for n, pair in enumerate(pairs)]
    said = gcc("-fsyntax-only", *words, text="\n".join(["#include <bits/stdc++.h>", *uses]))
    return {pairs[int(line) - 2] for line in re.findall(r":(\d+):\d+: error.* not been decl", said)}


def test_every_name_that_it_lacks_asks_for_the_whole_header(config, need, write):
    need("cpp")
    header = write("lighter/bits/stdc++.h", (DRIVERS / "precompiled/bits/lighter.h").read_text())
    lighter = f"-I{header.parent.parent}"
    left_out = set(gcc("-E", "-P", "-dD").split("\n"))
    left_out -= set(gcc("-E", "-P", "-dD", lighter).split("\n"))
    names = sorted(set(re.findall(r"\b[A-Za-z]\w*", "\n".join(left_out))))
    lacking = {name for _, name in undeclared(names, lighter) ^ undeclared(names)}
    lacking |= set(re.findall(r"^#define ([A-Za-z]\w*)", "\n".join(left_out), re.MULTILINE))
    assert {"promise", "beta"} <= lacking
    step = config.languages["cpp"].prepare["lighter"]
    assert [name for name in lacking if step.is_needed_by(f"{EVERYTHING}int {name};")] == []


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("int main() { cout << async(launch::deferred, [] { return 3; }).get(); }", "AC"),
        ("int main() { cout << round(1 / beta(1, 3)); }", "AC"),
        ("#define JOIN(a, b) a##b\nint main() { JOIN(pro, mise)<int> unused; cout << 3; }", "AC"),
        ("int main() { pro\\\nmise<int> unused; cout << 3; }", "AC"),
        ("int launch = 3; int main() { cout << launch; }", "CE"),
    ],
)
def test_the_verdict_is_that_of_the_whole_header(session, need, text, verdict):
    need("cpp")
    assert judge_text(session, source("cpp", EVERYTHING + text)).verdict == verdict


def test_a_name_in_another_file_counts_too(session, need):
    need("cpp")
    other = b"inline int three() { return async(launch::deferred, [] { return 3; }).get(); }"
    text = EVERYTHING + '#include "three.h"\nint main() { cout << three(); }'
    assert judge_text(session, Source("a.cpp", text, "cpp", (("three.h", other),))).verdict == "AC"
