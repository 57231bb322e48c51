"""The rules that `graph:` can name: how each is checked, and how edges that obey it are drawn."""

from collections.abc import Callable, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import combinations
from random import Random

from judge.problem.shape.errors import BrokenRule

Edges = Sequence[Sequence[int]]
Pairs = list[tuple[int, int]]


def _no_loops(edges: Edges, vertices: range) -> None:
    for at, edge in enumerate(edges):
        if edge[0] == edge[1]:
            raise BrokenRule(f"an edge joins {edge[0]} to itself", at)


def _simple(edges: Edges, vertices: range) -> None:
    _no_loops(edges, vertices)
    seen = set()
    for at, (u, v, *_) in enumerate(edges):
        if (u, v) in seen or (v, u) in seen:
            raise BrokenRule(f"{u} and {v} are joined twice", at)
        seen.add((u, v))


def _acyclic(edges: Edges, vertices: range) -> None:
    before: dict[int, list[int]] = {}
    for edge in edges:
        before.setdefault(edge[1], []).append(edge[0])
    try:
        TopologicalSorter(before).prepare()
    except CycleError as error:
        u, v = error.args[1][:2]
        at = next(at for at, edge in enumerate(edges) if (edge[0], edge[1]) == (u, v))
        raise BrokenRule(f"the edge from {u} to {v} is on a cycle", at) from None


def _connected(edges: Edges, vertices: range) -> None:
    if len(edges) < len(vertices) - 1:
        raise BrokenRule(f"{len(edges)} edges cannot connect {len(vertices)} vertices")
    neighbours: dict[int, list[int]] = {vertex: [] for vertex in vertices}
    for edge in edges:
        neighbours[edge[0]].append(edge[1])
        neighbours[edge[1]].append(edge[0])
    reached = list(vertices[:1])
    for vertex in reached:
        reached += neighbours.pop(vertex, ())
    if neighbours:
        raise BrokenRule(f"no edges lead from {vertices[0]} to {min(neighbours)}")


def _tree(edges: Edges, vertices: range) -> None:
    if len(edges) != len(vertices) - 1:
        raise BrokenRule(f"a tree on {len(vertices)} vertices cannot have {len(edges)} edges")
    _connected(edges, vertices)


def _binary_tree(rows: Edges, vertices: range) -> None:
    waiting, seen = set(vertices[:1]), set(vertices[:1])
    for at, (node, left, right, *_) in enumerate(rows):
        if node not in waiting:
            raise BrokenRule(
                "the root comes first, and every other node once, after its parent", at
            )
        waiting.remove(node)
        for child in (left, right):
            if child in seen:
                raise BrokenRule("a child is the root, or already has a parent", at)
            if child in vertices:
                waiting.add(child)
                seen.add(child)
    if len(rows) != len(vertices):
        raise BrokenRule("every node of the tree needs a line")


GRAPH_RULES: dict[str, Callable[[Edges, range], None]] = {
    "no_loops": _no_loops,
    "simple": _simple,
    "acyclic": _acyclic,
    "connected": _connected,
    "tree": _tree,
    "binary_tree": _binary_tree,
}


def random_edges(rng: Random, rules: frozenset[str], vertices: range, count: int) -> Pairs:
    """Edges that obey `rules` if any `count` edges can: a backbone, then near or far extras."""
    random, n = rng.random, len(vertices)
    loops = rules.isdisjoint(("no_loops", "simple", "acyclic", "tree"))
    if n < 2 - loops:
        return []
    pairs: Pairs = []
    if "tree" in rules or "connected" in rules or random() < 0.5:
        pairs = _backbone(rng, min(n, count + 1))
    extra = count - len(pairs)
    span = (2, 3, n, n, n)[int(random() * 5)]
    if "simple" in rules:
        pairs = _topped_up(rng, pairs, n, count)
    elif span < n:  # short hops keep distances long
        starts = [int(random() * (n - span + 1)) for _ in range(extra)]
        pairs += [(u + int(random() * span), u + int(random() * span)) for u in starts]
    else:
        pairs += [(int(random() * n), int(random() * n)) for _ in range(extra)]
    if not loops:
        pairs = [(u, v) if u != v else (u, u - 1 if u else 1) for u, v in pairs]
    if "acyclic" in rules:
        pairs = [(u, v) if u < v else (v, u) for u, v in pairs]
    elif random() < (0.7 if rules else 0.2):
        pairs = [(u, v) if random() < 0.5 else (v, u) for u, v in pairs]
    labels = list(vertices)
    if random() < 0.5:
        rng.shuffle(labels)
    if random() < 0.5:
        pairs.sort(key=lambda _: random())
    return [(labels[u], labels[v]) for u, v in pairs]


def _backbone(rng: Random, n: int) -> Pairs:
    """A tree on 0..n-1: a path, a star, a deep one or a bushy one."""
    random = rng.random
    reach = (1, 1, 0, 3, n, n)[int(random() * 6)]
    if not reach:
        return [(0, v) for v in range(1, n)]
    return [(v - 1 - int(random() * min(v, reach)), v) for v in range(1, n)]


def _topped_up(rng: Random, pairs: Pairs, n: int, count: int) -> Pairs:
    """`pairs` and more, all different and each in rising order."""
    chosen = dict.fromkeys(pairs)
    if n * (n - 1) // 2 <= 2 * count:
        unused = [pair for pair in combinations(range(n), 2) if pair not in chosen]
        return pairs + rng.sample(unused, min(len(unused), count - len(pairs)))
    while len(chosen) < count:
        u, v = int(rng.random() * n), int(rng.random() * n)
        if u != v:
            chosen[min(u, v), max(u, v)] = None
    return list(chosen)


def random_binary_tree(rng: Random, vertices: range, none: int) -> list[list[int]]:
    """Rows of node, left and right, each after its parent's."""
    others = list(vertices[1:])
    if rng.random() < 0.7:
        rng.shuffle(others)
    rows = [[root, none, none] for root in vertices[:1]]
    free = [(row, side) for row in rows for side in (1, 2)]
    reach = rng.choice((1, 2, len(vertices), len(vertices)))
    for node in others:
        parent, side = free.pop(-1 - rng.randrange(min(reach, len(free))))
        parent[side] = node
        rows.append([node, none, none])
        free += [(rows[-1], 1), (rows[-1], 2)]
    return rows
