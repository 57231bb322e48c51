"""A problem's own programs may be compiled with fewer headers. A solution may not."""

import pytest

from judge.blob import Blob
from judge.engine.roles.helper import Helper
from judge.problem.model import Script
from judge.sandbox.model import Limits
from tests.judging import judge_text, source

EVERYTHING = "#include <bits/stdc++.h>\nusing namespace std;\n"


@pytest.mark.parametrize(
    ("text", "is_precompiled"),
    [
        (EVERYTHING + "int main() { cout << set<int>{1, 2, 3}.size(); }", True),
        (EVERYTHING + "int main() { cout << mt19937(1)() * 0 + 3; }", False),
        (EVERYTHING + "int main() { atomic<int> three(3); cout << three; }", False),
        ("#define NDEBUG\n" + EVERYTHING + "int main() { assert(0); cout << 3; }", False),
    ],
)
def test_a_reference_means_what_it_would_with_every_header(
    session, need, write, text, is_precompiled
):
    need("cpp")
    reference = Helper(session, "reference", Script(write("right.cpp", text)), Limits(10, 256))
    assert reference.output(Blob()).text() == "3"
    assert bool(reference.program.source.library) == is_precompiled


@pytest.mark.parametrize(
    "text",
    [
        EVERYTHING + "int promise; int main() { cout << promise + 3; }",
        "#include <iostream>\nint main() { std::cout << std::priority_queue<int>().size() + 3; }",
    ],
)
def test_a_solution_gets_the_headers_that_it_names_and_no_others(session, need, text):
    need("cpp")
    assert judge_text(session, source("cpp", text)).verdict == "CE"
