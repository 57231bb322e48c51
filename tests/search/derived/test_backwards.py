"""What the stand-in proposes. Each input is checked here by rules of the test's own."""

from itertools import pairwise
from pathlib import Path

import pytest

from judge.blob import Blob
from judge.problem.model import Script
from judge.problem.reach import Reach
from judge.search.derived.backwards import BackwardValidator

VALIDATORS = Path(__file__).parent / "validators"


@pytest.fixture
def propose(session, need):
    need("cpp")

    def run(name, examples=(), seed=1, small=20, unstated_cases=0):
        validator = BackwardValidator(session, Script(VALIDATORS / f"{name}.cpp"), unstated_cases)
        given = [Blob(text.encode()) for text in examples]
        return {one.name: one for one in validator.propose(given, seed, small, large=True)}

    return run


def lines_of(proposal):
    text = proposal.input.text()
    assert text.endswith("\n")
    return [line.split(" ") for line in text.splitlines()]


def degrees_of_tree(proposal):
    [n], weights, *edges = [list(map(int, line)) for line in lines_of(proposal)]
    assert len(set(weights)) == len(weights) == n == len(edges) + 1
    neighbours = {vertex: [] for vertex in range(1, n + 1)}
    for u, v in edges:
        neighbours[u].append(v)
        neighbours[v].append(u)
    seen, pending = {1}, [1]
    while pending:
        new = set(neighbours[pending.pop()]) - seen
        seen |= new
        pending += new
    assert len(seen) == n
    return [len(others) for others in neighbours.values()]


def test_trees_with_distinct_weights_reach_the_bound_in_several_shapes(propose):
    proposals = propose("tree")
    degrees = {name: degrees_of_tree(proposal) for name, proposal in proposals.items()}
    assert {len(degrees[name]) for name in proposals if name.startswith("large")} == {3000}
    assert (max(degrees["large-path"]), max(degrees["large-star"])) == (2, 2999)
    rising = list(map(int, lines_of(proposals["large-rising"])[1]))
    assert all(a < b for a, b in pairwise(rising))
    assert proposals["large-random"].sizes == (Reach("n", 3000, 3000),)
    assert len(degrees["derived-1"]) == 2


def test_a_seed_always_gives_the_same_inputs(propose):
    first, again, other = (
        {name: one.input.read() for name, one in propose("tree", seed=seed).items()}
        for seed in (1, 1, 2)
    )
    assert first == again
    assert first["large-random"] != other["large-random"]


def test_examples_teach_a_grid_its_letters_and_an_input_its_last_line(propose):
    examples = ["1 3\n.S#\n0 0\n", "2 2\n##\nS.\n0 0\n", "3 1\n.\n.\nS\n0 0\n"]
    proposals = propose("mazes", examples)
    for proposal in proposals.values():
        lines = iter(lines_of(proposal))
        for rows, columns in iter(lambda rest=lines: list(map(int, next(rest))), [0, 0]):
            maze = [next(lines)[0] for _ in range(rows)]
            assert {len(row) for row in maze} == {columns}
            assert set("".join(maze)) <= set(".#S")
            assert "".join(maze).count("S") == 1
        assert next(lines, None) is None
    assert proposals["given-2"].sizes == (Reach("rows", 3, 40), Reach("columns", 1, 70))
    assert lines_of(proposals["large-random"])[0] == ["40", "70"]


def test_keywords_intervals_a_bounded_sum_and_a_length_that_only_a_check_states(propose):
    examples = ["ab\n2\npay 5\ncut 1 2\n", "c\n3\ncut 2 9\npay 1\npay 2\n", "a\n1\ncut 3 4\n"]
    proposals = propose("queries", examples)
    for proposal in proposals.values():
        [text], [count], *queries = lines_of(proposal)
        cuts = [list(map(int, query[1:])) for query in queries if query[0] == "cut"]
        payments = [int(query[1]) for query in queries if query[0] == "pay"]
        assert len(text) <= 2000
        assert len(cuts) + len(payments) == len(queries) == int(count)
        assert all(left < right for left, right in cuts)
        assert sum(payments) <= 10**9
    assert proposals["large-random"].sizes == (
        Reach("|text|", 2000, 2000),
        Reach("count", 500, 500),
    )


@pytest.mark.parametrize(("unstated", "reached"), [(0, 100_000), (100_000, 100)])
def test_a_bound_that_stands_for_none_is_not_gone_up_to(propose, unstated, reached):
    proposals = propose("cases", unstated_cases=unstated).values()
    assert max(size.reached for one in proposals for size in one.sizes) == reached


def test_an_input_on_which_the_validator_crashes_or_hangs_is_left_out(propose):
    values = {int(one.input.text()) for one in propose("unruly").values()}
    assert {1, 9} <= values
    assert not values & {3, 5, 7}
