"""Other people's text, made harmless and short enough for a terminal."""

import re

MAX_LINES, MAX_WIDTH = 16, 160
# Control characters, line separators, and the marks that reorder text.
_UNSAFE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text)


def excerpt(
    text: str, lines: int = MAX_LINES, width: int = MAX_WIDTH, from_end: bool = False
) -> str:
    text = text.rstrip("\n")
    left_out = text.count("\n") + 1 - lines
    kept = text.rsplit("\n", lines)[-lines:] if from_end else text.split("\n", lines)[:lines]
    shown = [
        line if len(line) <= width else f"{line[:width]}… ({len(line):,} characters)"
        for line in kept
    ]
    if left_out > 0:
        shown.insert(0 if from_end else len(shown), f"… {left_out:,} more lines")
    return harmless("\n".join(shown))
