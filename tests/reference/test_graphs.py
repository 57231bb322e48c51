from hypothesis import given, settings
from hypothesis import strategies as st

from reference.graphs import adjacency, depth_first, hops

N = 7
vertices = st.integers(1, N)
graphs = st.lists(st.tuples(vertices, vertices), max_size=12)
seeded = settings(derandomize=True, deadline=None)


def test_adjacency_is_sorted_and_merges_parallel_edges():
    assert adjacency(3, [(1, 3), (2, 1), (3, 1)]) == [[], [2, 3], [1], [1]]


@seeded
@given(graphs, vertices)
def test_hops_match_growing_the_reached_set(edges, start):
    expected = {start: 0}
    for distance in range(1, N):
        ring = [v for edge in edges for u, v in (edge, edge[::-1]) if u in expected]
        expected = dict.fromkeys(ring, distance) | expected
    assert hops(start, adjacency(N, edges).__getitem__) == expected


def test_hops_are_keyed_in_the_order_of_discovery():
    neighbours = adjacency(5, [(1, 2), (1, 3), (2, 5), (3, 4)])
    assert list(hops(1, neighbours.__getitem__)) == [1, 2, 3, 5, 4]


@seeded
@given(graphs, vertices)
def test_depth_first_matches_recursion(edges, start):
    neighbours = adjacency(N, edges)
    expected = []

    def visit(vertex):
        expected.append(vertex)
        for near in neighbours[vertex]:
            if near not in expected:
                visit(near)

    visit(start)
    assert depth_first(start, neighbours.__getitem__) == expected
