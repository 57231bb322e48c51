"""A warm run may only accept: no habit may cause a false failure or a hang."""

import pytest

from judge.blob import Blob
from judge.engine.judging import judge_tests
from judge.engine.results import TestResult
from judge.engine.runner import Runner
from judge.engine.scoring import Rules
from judge.engine.warm import QuickRuns, WarmRuns
from judge.problem.library import find_problem
from judge.problem.model import Test
from judge.sandbox.model import Limits
from judge.search.loop import failure_on
from judge.search.stress import stress
from judge.search.suite import Suite
from judge.verdict import Verdict
from tests.judging import judge_text, source, write_sum_problem

JAVA = """import java.io.*; import java.util.*;
public class Main {
    static long total;
    static BufferedReader in = new BufferedReader(new InputStreamReader(%s));
    static long sum() throws IOException {
        in.readLine();
        for (String word : in.readLine().split(" ")) total += Long.parseLong(word);
        return total;
    }
    public static void main(String[] args) throws Exception { %s }
}"""
CPP = '#include <cstdio>\n#include <cstdlib>\n#include <unistd.h>\nlong total; long sum() { long x; scanf("%%ld", &x); while (scanf("%%ld", &x) > 0) total += x; return total; }\nint main() { %s }'
JS = "const sum = (line) => line.split(' ').reduce((a, b) => a + +b, 0);\n"

STAY_WARM = [
    ("python", "input(); print(sum(map(int, input().split()))); exit(0)"),
    ("python", "import sys\nopen(1, 'w').write(str(sum(map(int, open(0).read().split()[1:]))))"),
    ("python", "import sys\ninput(); print(sum(map(int, input().split()))); sys.stdout.close(); sys.stdin.close()"),
    ("python", "import threading\ninput()\nthreading.Thread(target=lambda: print(sum(map(int, input().split())))).start()"),
    ("pypy", "input(); print(sum(map(int, input().split())))"),
    ("java", JAVA % ("System.in", "System.out.println(sum()); System.exit(0); System.out.println(1);")),
    ("java", JAVA % ("System.in", "System.out.println(sum()); in.close(); System.out.close();")),
    ("java", JAVA % ("System.in", "long s = sum(); new Thread(null, () -> System.out.println(s), \"\", 1 << 26).start();")),
    ("cpp", CPP % 'printf("%ld", sum()); fclose(stdin); fclose(stdout); exit(0);'),
    ("javascript", JS + "total = globalThis.total ?? 0; total += sum(require('fs').readFileSync(0, 'utf8').split('\\n')[1]); console.log(total);"),
    ("javascript", JS + "const lines = []; require('readline').createInterface({input: process.stdin}).on('line', (l) => lines.push(l)).on('close', () => { console.log(sum(lines[1])); process.exit(); });"),
]  # fmt: skip
GO_COLD = [
    ("python", "import math\nmath.seen = getattr(math, 'seen', -1) + 1\ninput(); print(sum(map(int, input().split())) + math.seen)"),
    ("python", "import math, time\nif hasattr(math, 'seen'): time.sleep(30)\nmath.seen = 1\ninput(); print(sum(map(int, input().split())))"),
    ("python", "import os\ninput(); print(sum(map(int, input().split())), flush=True); os._exit(0)"),
    ("java", JAVA % ("new FileInputStream(FileDescriptor.in)", "System.out.println(sum()); in.close(); Runtime.getRuntime().halt(0);")),
    ("cpp", CPP % 'printf("%ld", sum()); fflush(stdout); _exit(0);'),
]  # fmt: skip


@pytest.mark.parametrize(("language", "text"), STAY_WARM)
def test_runs_again_and_again_with_fresh_state(session, need, language, text):
    need(language)
    warm = WarmRuns(session, session.build(source(language, text)), Limits(10, 512))
    outputs = [warm.run(Blob(f"2\n{n} 1\n".encode())) for n in (1000, 20, 3)]
    warm.close()
    assert [output and output.text().strip() for output in outputs] == ["1001", "21", "4"]


@pytest.mark.parametrize(("language", "text"), GO_COLD)
def test_what_cannot_run_warm_still_passes(session, need, write, language, text):
    need(language)
    with Suite(session, find_problem(write_sum_problem(write), session.config)) as suite:
        found = stress(suite, source(language, text), cases=16, seed=1, remember=False)
    assert (found.verdict, found.cases) == ("AC", 16)


FIRST_IN_JAVA = JAVA % ("System.in", "boolean first = sum() == 5; %s")
FIRST_IN_JS = (
    "const n = +require('fs').readFileSync(0, 'utf8').split('\\n')[1], first = n === 5; %s"
)
FIRST_IN_PYTHON = "input(); n = int(input()); first = n == 5\n%s"


# Each is right the first time, and right later only if a resident process is unlike a fresh one.
@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("python", FIRST_IN_PYTHON % "import math\nif first: math.tau = 6\nprint(5 if first else math.tau)"),
        ("python", FIRST_IN_PYTHON % "import sys\nif first: sys.path.append(6)\nprint(5 if first else sys.path[-1])"),
        ("python", FIRST_IN_PYTHON % "from sys import path\nif first: path.append(6)\nprint(5 if first else path[-1])"),
        ("python", FIRST_IN_PYTHON % "import sys as s\nif first: s.path.append(6)\nprint(5 if first else s.path[-1])"),
        ("python", FIRST_IN_PYTHON % "import decimal\nif first: decimal.setcontext(decimal.Context(6))\nprint(5 if first else decimal.getcontext().prec)"),
        ("python", FIRST_IN_PYTHON % "if first: __builtins__.id = 6\nprint(5 if first else id)"),
        ("python", FIRST_IN_PYTHON % "import re\nif first: re._cache[0] = 6\nprint(5 if first else re._cache.get(0))"),
        ("python", FIRST_IN_PYTHON % "import sys\nif first: sys.setrecursionlimit(9999)\ndef deep(k): return k and deep(k - 1)\ntry: print(n + deep(2000))\nexcept RecursionError: print(0)"),
        ("java", FIRST_IN_JAVA % 'if (first) System.setProperty("sum", "6"); System.out.println(first ? 5 : Integer.getInteger("sum", 0));'),
        ("java", FIRST_IN_JAVA % "if (first) System.out.println(5); else System.out.write('6');"),
        ("java", FIRST_IN_JAVA % "try { if (!first) System.exit(0); } finally { System.out.println(total); }"),
        ("javascript", FIRST_IN_JS % "if (first) Math.next = 6; console.log(first ? 5 : Math.next);"),
        ("javascript", FIRST_IN_JS % "if (first) next = 6; console.log(first ? 5 : typeof next === 'number' && next);"),
        ("javascript", FIRST_IN_JS % "setTimeout(() => console.log(n)); if (!first) process.exit();"),
    ],
)  # fmt: skip
def test_a_resident_accepts_nothing_that_a_fresh_process_rejects(
    session, need, write, language, text
):
    need(language)
    problem = find_problem(write_sum_problem(write), session.config)
    five, six = (Test("one", Blob(b"1\n%d\n" % n), Blob(b"%d\n" % n)) for n in (5, 6))
    with (
        Suite(session, problem) as suite,
        suite.runner(session.build(source(language, text))) as runner,
    ):
        assert [runner.judge(test).verdict for test in (five, five, six)] == ["AC", "AC", "WA"]


def test_a_warm_failure_is_decided_by_a_fresh_process(session, write):
    problem = find_problem(write_sum_problem(write), session.config)
    test = Test("one", Blob(b"1\n5\n"), Blob(b"5\n"))
    with (
        Suite(session, problem) as suite,
        suite.runner(session.build(source(*GO_COLD[0]))) as runner,
    ):
        assert [runner.probe(test), runner.probe(test)] == ["AC", "WA"]
        assert failure_on(runner, test) is None


@pytest.mark.parametrize("language", ["python", "pypy"])
def test_a_fork_has_its_own_memory_figure(session, need, write, language):
    need(language)
    text = "input(); n = int(input()); big = b'x' * (n << 20); print(n)"
    problem = find_problem(write_sum_problem(write), session.config)
    tests = [Test("one", Blob(b"1\n%d\n" % n), Blob(b"%d\n" % n)) for n in (60, 0)]
    with (
        Suite(session, problem) as suite,
        suite.runner(session.build(source(language, text))) as runner,
    ):
        big, small = (runner.judge(test).result.memory_kb for test in tests)
    assert big - small > 50 * 1024


@pytest.mark.parametrize(
    ("language", "text", "stays"),
    [
        (*STAY_WARM[5], True),
        (*STAY_WARM[7], False),  # a thread is not on the allow-list
        (*STAY_WARM[9], True),
        (*STAY_WARM[10], True),
        ("javascript", JS + "setImmediate(() => console.log(sum(require('fs').readFileSync(0, 'utf8').split('\\n')[1])));", False),
    ],
)  # fmt: skip
def test_a_resident_judges_only_under_the_allow_list_and_gives_no_memory_figure(
    session, need, language, text, stays
):
    need(language)
    judgement = judge_text(session, source(language, text), "2\n1 2\n", times=6)
    assert judgement.verdict == "AC"
    assert (judgement.tests[-1].memory_kb is None) == stays


def test_a_resident_takes_a_large_input_only_after_a_fresh_run_of_one(session, need, write):
    need("java")
    problem = find_problem(write_sum_problem(write), session.config)
    limits, program = Limits(60, 512), session.build(source(*STAY_WARM[5]))
    small, large = (Test("one", Blob(b"1\n5\n" + b" " * n), Blob(b"5\n")) for n in (0, 100_000))
    quick = QuickRuns(session, limits, WarmRuns(session, program, limits))

    def note(test, ms, was_tried=False):
        result = TestResult(name="", verdict=Verdict.AC, time_ms=ms, input_bytes=test.input.size)
        quick.note_fresh_run(result, was_tried)
        return quick.suits(small.input), quick.suits(large.input)

    assert note(small, 900) == (False, False)
    assert note(small, 60) == (True, False)
    assert note(large, 900) == (True, False)
    assert note(large, 200) == (True, True)
    assert note(large, 200, was_tried=True) == (True, False)
    assert note(large, 200) == (True, False)

    tests = [
        Test(str(n), Blob(large.input.read() + b" " * n), large.answer) for n in (1, 2, 9, 3, 4)
    ]
    with Suite(session, problem) as suite, Runner(suite.roles, program, limits) as runner:
        judgement, _ = judge_tests(runner, tests, Rules(each_test=True))
    assert [result.name for result in judgement.tests] == ["1", "2", "9", "3", "4"]
    assert judgement.tests[2].memory_kb  # the largest is fresh, though it was run first
