import shlex

import pytest

from tests.judging import RIGHT_SUM, WRONG_SUM, write_sum_problem

GENERATOR = """
    import random, sys
    random.seed(int(sys.argv[1]))
    n = random.randint(5, 30)
    print(n)
    print(*(random.randint(1, 40) for _ in range(n)))
"""
VALIDATOR = """
    n, values = int(input()), list(map(int, input().split()))
    assert len(values) == n >= 1 and all(3 <= value <= 40 or value in (1, 2) for value in values)
"""
BRUTE = '#include <iostream>\nint main() { long n, x, s = 0; std::cin >> n; while (n-- && std::cin >> x) s += x; std::cout << s << "\\n"; }'


@pytest.fixture
def own(write):
    for name, text in {
        "sol.py": WRONG_SUM,
        "ref.py": RIGHT_SUM,
        "gen.py": GENERATOR,
        "valid.py": VALIDATOR,
        "brute.cpp": BRUTE,
    }.items():
        write(name, text)
    return ["stress", "sol.py", "--gen", "gen.py", "--seed", "1"]


def replay(cli, shown):
    return cli(*shlex.split(shown.partition("Replay: judge")[2].splitlines()[0]), "--json")


def test_the_printed_command_replays_the_failure(cli, write):
    done = cli("stress", write_sum_problem(write), write("my sum.py", WRONG_SUM), "--seed", "3")
    assert done.returncode == 1
    assert "Input\n2\n1 1\nExpected\n2\nYour output\n1\n" in done.stdout
    assert replay(cli, done.stdout).json["counterexample"]["input"] == "2\n1 1\n"


def test_json_when_nothing_is_found(cli, write):
    done = cli(
        "stress",
        write_sum_problem(write),
        write("a.py", RIGHT_SUM),
        "--cases",
        "50",
        "--seed",
        "4",
        "--json",
    )
    assert done.returncode == 0
    assert {
        "verdict": "AC",
        "cases": 50,
        "seed": 4,
        "counterexample": None,
    }.items() <= done.json.items()


def test_own_files_with_a_validator_are_shrunk(cli, own, need):
    need("cpp")
    done = cli(*own, "--ref", "brute.cpp", "--validator", "valid.py")
    assert "Input\n2\n1 1\n" in done.stdout
    assert replay(cli, done.stdout).json["verdict"] == "WA"


def test_without_a_validator_the_smallest_generated_input_is_shown(cli, own):
    example = cli(*own, "--ref", "ref.py", "--json").json["counterexample"]
    assert example["input"].split()[0] == "5"


def test_a_checker_decides(cli, own, write):
    write(
        "lenient.py",
        "import sys\ngiven, output, answer = (open(p).read() for p in sys.argv[1:])\nsys.exit(int(output) > int(answer))",
    )
    assert cli(*own, "--ref", "ref.py", "--checker", "lenient.py", "--cases", "10").returncode == 0


@pytest.mark.parametrize(
    ("broken", "cause"), [("ref.py", "the reference ref.py"), ("gen.py", "the generator gen.py")]
)
def test_a_crash_of_your_own_helper_is_a_judge_error(cli, own, write, broken, cause):
    write(broken, "1 / 0")
    done = cli(*own, "--ref", "ref.py", "--json")
    assert (done.returncode, done.json["verdict"]) == (3, "JE")
    assert cause in done.json["message"]


def test_a_function_problem(cli, write):
    done = cli(
        "stress",
        "43163",
        write("a.py", "def solution(begin, target, words): return 0"),
        "--json",
        "--seed",
        "1",
    )
    example = done.json["counterexample"]
    assert (example["expected"].strip(), example["input"].count('"')) == ("1", 10)
