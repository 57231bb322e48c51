"""Imported in place of `mmap`, which it loads and gives private anonymous memory.

The sandbox refuses shared anonymous memory, since that can be held without being counted. A run
cannot fork, so it has nobody to share with.
"""

import sys

del sys.modules["mmap"]

import mmap  # noqa: E402


class Mapping(mmap.mmap):
    def __new__(cls, fileno: int, length: int, *options: int, **named: int) -> "Mapping":
        if fileno == -1:
            return super().__new__(cls, fileno, length, mmap.MAP_PRIVATE)
        return super().__new__(cls, fileno, length, *options, **named)


vars(mmap)["mmap"] = Mapping
