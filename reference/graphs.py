"""Walks over graphs whose edges have no weights."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

Vertex = TypeVar("Vertex", bound=Hashable)


def adjacency(n: int, edges: Iterable[Sequence[int]]) -> list[list[int]]:
    """The neighbours of each vertex 0..n along undirected edges, in ascending order."""
    neighbours: list[set[int]] = [set() for _ in range(n + 1)]
    for u, v in edges:
        neighbours[u].add(v)
        neighbours[v].add(u)
    return [sorted(near) for near in neighbours]


def hops(start: Vertex, neighbours: Callable[[Vertex], Iterable[Vertex]]) -> dict[Vertex, int]:
    """The fewest edges to each reachable vertex, keyed in breadth-first order."""
    distance = {start: 0}
    queue = [start]
    for vertex in queue:
        for near in neighbours(vertex):
            if near not in distance:
                distance[near] = distance[vertex] + 1
                queue.append(near)
    return distance


def depth_first(start: Vertex, neighbours: Callable[[Vertex], Sequence[Vertex]]) -> list[Vertex]:
    """The reachable vertices in the order that a recursive search first enters them."""
    entered: dict[Vertex, None] = {}
    stack = [start]
    while stack:
        vertex = stack.pop()
        if vertex not in entered:
            entered[vertex] = None
            stack.extend(reversed(neighbours(vertex)))
    return list(entered)
