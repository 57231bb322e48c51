from typing import Any

from reference.grids import region_sizes


def solve(fields: list[dict[str, Any]]) -> list[int]:
    return [len(region_sizes(field["cabbages"])) for field in fields]
