"""Signs that an input has no real answer, although its validator accepts it.

A validator may omit a promise of the statement, such as that a path exists or that a product stays
small. The reference then prints something that other right solutions need not print.
"""

import re

from judge.files import MB
from judge.problem.model import Test

_INFINITE_VALUES = (
    *(10**9 + extra for extra in (0, 1, 5, 7, 9, 10)),
    *(2 * 10**9, 987_654_321, 0x3F3F3F3F, 2**31 - 1, 2**31),
    *(10**18, 0x3F3F3F3F3F3F3F3F, 2**63 - 1, 2**63),
)
_INFINITIES = [b"%d" % number for number in _INFINITE_VALUES]
_NO_NUMBER = re.compile(rb"(?<!\S)-?(?:nan|inf)(?!\S)")
# The last digits of so long a fraction depend on the order of the operations. A half is exact.
_BEYOND_A_DOUBLE = re.compile(rb"\.(?:(?<=\d{18}\.)\d|(?<=\d{10}\.)\d0*[1-9])")


def has_doubtful_answer(test: Test) -> bool:
    """Whether it holds a usual "infinity" that is not in the input, or a meaningless fraction."""
    answer = test.answer.read(MB)
    if _BEYOND_A_DOUBLE.search(answer):
        return True
    # Looking for the bare text first is a hundred times quicker than a pattern.
    if (b"nan" in answer or b"inf" in answer) and _NO_NUMBER.search(answer):
        return True
    numbers = (number for number in _INFINITIES if number in answer)
    whole = (number for number in numbers if re.search(rb"\b%s\b" % number, answer))
    return any(number not in test.input.read() for number in whole)
