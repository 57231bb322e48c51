"""Building testlib.h once. The header here is our own, in testlib's manner."""

from pathlib import Path

import pytest

from judge.blob import Blob
from judge.engine.roles.helper import Helper
from judge.errors import ProblemError
from judge.problem.model import Script
from judge.sandbox.model import Limits

HEADER = (Path(__file__).parent / "testlib" / "testlib.h").read_text()
INCLUDE = '#include "testlib.h"\n'
# Its own global runs before `main`, and needs the header's globals to be ready.
MAIN = "int early = (counter.add(), 0);\nint main() { calls += Scaled().of(counter.seen()) - 19 + Counter::spare(); report(); }\n"


@pytest.fixture
def generator(session, write, need):
    need("cpp")

    def build(text, header=HEADER):
        script = Script(write("generator.cpp", text), companions=(write("testlib.h", header),))
        return Helper(session, "generator", script, Limits(10, 256))

    return build


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_program_and_the_prebuilt_header_share_one_state(generator, line_end):
    helper = generator("// a generator\n" + INCLUDE + MAIN, HEADER.replace("\n", line_end).encode())
    assert helper.output(Blob()).text() == "hello 24 6 1\n"
    assert helper.program.source.library


def test_a_macro_before_the_header_still_configures_it(generator):
    helper = generator('#define GREETING "bye"\n' + INCLUDE + MAIN)
    assert helper.output(Blob()).text() == "bye 24 6 1\n"


@pytest.mark.parametrize(
    "addition",
    [
        "static int hidden = 0;\nvoid bump() { hidden++; }\n",
        "namespace inner { int hidden = 0; void bump() { hidden++; } }\nusing namespace inner;\n",
    ],
)
def test_a_header_that_cannot_be_split_is_compiled_whole(generator, addition):
    header = HEADER.replace("static inline", addition + "static inline")
    helper = generator(INCLUDE + 'int main() { bump(); std::printf("%d", hidden); }', header)
    assert helper.output(Blob()).text() == "1"


def test_a_mistake_is_reported_in_the_words_of_the_plain_build(generator):
    with pytest.raises(ProblemError, match=r"(?s)does not compile.*generator\.cpp:2"):
        generator(INCLUDE + "int main() { nothing(); }").build()
