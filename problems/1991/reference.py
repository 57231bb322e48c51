def solve(nodes: list[tuple[int, int, int]]) -> list[str]:
    children = {node: (left, right) for node, left, right in nodes}

    def walk(node: int, layout: str) -> str:
        if not node:
            return ""
        left, right = (walk(child, layout) for child in children[node])
        return layout.format(chr(ord("A") + node - 1), left, right)

    return [walk(1, layout) for layout in ("{0}{1}{2}", "{1}{0}{2}", "{1}{2}{0}")]
