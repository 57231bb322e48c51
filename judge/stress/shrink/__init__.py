"""Makes a failing input small, by editing its values through the description of the input."""

from judge.stress.shrink.guess import guess_shape
from judge.stress.shrink.strategy import shrink

__all__ = ["guess_shape", "shrink"]
