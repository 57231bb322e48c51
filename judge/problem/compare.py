"""Comparing an output with the answer, in bounded memory."""

import json
import math
import re
from collections.abc import Iterator
from enum import StrEnum
from itertools import chain, compress, count, islice, tee
from operator import ne

from msgspec import Struct, structs

from judge.blob import Blob
from judge.files import MB
from judge.i18n import N_
from judge.problem.model import Comparison
from judge.verdict import Verdict

_WHITESPACE = b" \t\n\r\v\f"
_NUMBER = re.compile(rb"[-+]?(\d++\.?\d*+|\.\d++)([eE][-+]?\d++)?")
_INTEGER = re.compile(rb"[-+]?\d+")
_PROSE = re.compile(rb"[A-Za-z:?\x80-\xff]")
_TOKEN = re.compile(rb"\S+")
_SPACING_DIFFERS = N_("every space and line break must be as in the answer, the last one included")
_IS_EMPTY = N_("the output is empty: expected {expected}")
_ENDS_EARLY = N_("the output ends early: expected {expected}")
_GOES_ON = N_("line {line}: expected nothing more, got {got}")
_DIFFERS = N_("line {line}: expected {expected}, got {got}")
_JUDGES_ONLY = "for the judges: "
_CONTEXT_TOKENS = 4
_SHOWN_LETTERS = 40
_JSON_SLACK = 32  # how many times longer than the answer the same value might be written
_TOKEN_SLACK = MB  # how much longer than the whole answer one of its numbers might be written
_LENIENT_UP_TO = MB // 4  # a longer output is no first-week exercise's


class NearMiss(StrEnum):
    """What alone is wrong with an output that holds the right answer."""

    SPACING = "spacing"
    CASE = "case"
    PROMPT = "prompt"
    EXIT = "exit"  # the program crashed after it, or ended with a status other than 0
    ENDLESS = "endless"  # the program went on running after it


class Check(Struct, frozen=True):
    verdict: Verdict
    reason: str = ""
    share: float | None = None  # of the test's worth, where a checker gives points
    near_miss: NearMiss | None = None


ACCEPTED = Check(Verdict.AC)


def for_judges_only(message: str) -> str:
    """A checker's message, marked as a part of a reason that a student must not see."""
    return "\n".join(_JUDGES_ONLY + line for line in message.splitlines())


def public_part(reason: str) -> str:
    return "\n".join(line for line in reason.split("\n") if not line.startswith(_JUDGES_ONLY))


def compare(output: Blob, answer: Blob, rules: Comparison) -> Check:
    if output.has_same_bytes(answer):
        return ACCEPTED
    output = _before_huge_token(output, answer.size + _TOKEN_SLACK)
    check = _compare_tokens(output, answer, rules)
    if rules.lenient and check.verdict is Verdict.WA and _passes_leniently(output, answer):
        return ACCEPTED
    if not rules.same_spacing or check.verdict is Verdict.WA:
        return check
    is_same = _same(_spacing(output), _spacing(answer))
    return ACCEPTED if is_same else Check(Verdict.PE, _SPACING_DIFFERS)


def near_miss(output: Blob, answer: Blob, rules: Comparison) -> NearMiss | None:
    """What must at most be overlooked for `output`, which is short, to be right."""
    any_case = structs.replace(rules, ignore_case=True, lenient=False)
    if compare(output, answer, any_case).verdict is not Verdict.WA:
        return NearMiss.CASE
    # The lenient checker would also overlook a number's form, which is no prompt.
    output_prose, answer_prose = (len(_PROSE.findall(blob.read())) for blob in (output, answer))
    if output_prose > answer_prose and _passes_leniently(output, answer):
        return NearMiss.PROMPT
    return None


def _passes_leniently(output: Blob, answer: Blob) -> bool:
    from judge.problem.lenient import is_leniently_right

    is_short = max(output.size, answer.size) <= _LENIENT_UP_TO
    return is_short and is_leniently_right(output.text(), answer.text())


def _before_huge_token(output: Blob, longest: int) -> Blob:
    """`output`, cut off inside the first token that is too long to be right, if it has one."""
    if output.size <= longest:
        return output
    start = end = 0  # of a run of chunks with no whitespace
    for chunk in output.chunks():
        end += len(chunk)
        if any(space in chunk for space in _WHITESPACE):
            start = end
        elif end - start > longest:
            return Blob(output.read(end) + "…".encode())
    return output


def _compare_tokens(output: Blob, answer: Blob, rules: Comparison) -> Check:
    tidy = _plain_line_ends if rules.exact else _one_space_a_break
    if _same(map(tidy, _pieces(output, rules)), map(tidy, _pieces(answer, rules))):
        return ACCEPTED
    # An empty token marks each end, so that a short output differs too.
    got, got_again = tee(chain(_tokens(output, rules), [b""]))
    wanted, wanted_again = tee(chain(_tokens(answer, rules), [b""]))
    differing = compress(zip(count(), got, wanted), map(ne, got_again, wanted_again))
    for index, token, expected in differing:
        if not _is_same_number(token, expected, rules):
            return Check(Verdict.WA, _describe(output, answer, index))
    if rules.any_spacing:
        return ACCEPTED
    reason = N_("the tokens are right, but the spaces or blank lines between them are not")
    # Where the problem asks for exact spacing, that is a part of the answer.
    is_asked_for = rules.exact or rules.same_spacing
    return Check(Verdict.PE, reason, near_miss=None if is_asked_for else NearMiss.SPACING)


def _is_same_number(token: bytes, expected: bytes, rules: Comparison) -> bool:
    if not (_NUMBER.fullmatch(token) and _NUMBER.fullmatch(expected)):
        return False
    if not _close(float(token), float(expected), rules):
        return False
    if not (rules.exact_integers and _INTEGER.fullmatch(expected)):
        return True
    from decimal import Decimal

    # A real answer may be printed as 1, and 0.9999999 is as good. But a neighbour never is.
    value = token.decode() if _INTEGER.fullmatch(token) else round(float(token))
    return Decimal(value) == Decimal(expected.decode())


def compare_values(output: Blob, answer: Blob, rules: Comparison) -> Check:
    """Compare a function's result, which is JSON, with the answer."""
    if not output.size:
        return Check(Verdict.WA, N_("the program ended before the function returned"))
    if output.size <= _JSON_SLACK * answer.size:
        try:
            if _same_value(json.loads(output.read()), json.loads(answer.read()), rules):
                return ACCEPTED
        except (ValueError, RecursionError, OverflowError):
            pass
    expected, got = (_cut(blob.read(8 * _SHOWN_LETTERS).strip()) for blob in (answer, output))
    reason = N_("expected {expected}, returned {got}")
    return Check(Verdict.WA, reason.format(expected=expected, got=got))


def _same_value(got: object, wanted: object, rules: Comparison) -> bool:
    if isinstance(got, list) and isinstance(wanted, list):
        return len(got) == len(wanted) and all(
            _same_value(*pair, rules) for pair in zip(got, wanted, strict=True)
        )
    if isinstance(got, bool) or isinstance(wanted, bool):
        return got is wanted
    if isinstance(got, int | float) and isinstance(wanted, int | float):
        return got == wanted or _close(got, wanted, rules)
    if rules.unquoted and isinstance(wanted, int):
        return got == str(wanted)
    return got == wanted


def _close(got: float, wanted: float, rules: Comparison) -> bool:
    absolute, relative = rules.absolute_tolerance, rules.relative_tolerance
    if (absolute is None and relative is None) or not math.isfinite(wanted):
        return False
    return abs(got - wanted) <= max(absolute or 0, (relative or 0) * abs(wanted))


def _pieces(blob: Blob, rules: Comparison) -> Iterator[bytes]:
    """The text without its final whitespace, in pieces that each end with a whole token."""
    pending: list[bytes] = []
    for chunk in map(bytes.lower, blob.chunks()) if rules.ignore_case else blob.chunks():
        whole = chunk[: max(0, *map(chunk.rfind, _WHITESPACE))].rstrip()
        if whole:
            yield b"".join([*pending, whole])
            pending = []
        pending.append(chunk[len(whole) :])
    while pending and not pending[-1].strip():
        pending.pop()
    yield b"".join(pending).rstrip()


def _spacing(blob: Blob) -> Iterator[bytes]:
    """The text with each token cut down to one letter."""
    is_in_token = False
    for chunk in blob.chunks():
        outline = _TOKEN.sub(b"x", chunk)
        yield outline.removeprefix(b"x") if is_in_token else outline
        is_in_token = outline.endswith(b"x")


def _plain_line_ends(piece: bytes) -> bytes:
    return piece.replace(b"\r\n", b"\n")


def _one_space_a_break(piece: bytes) -> bytes:
    """A line may end in spaces, and a line break counts as one space."""
    if b" \n" in piece or b"\r" in piece or b"\t" in piece:
        return b" ".join(map(bytes.rstrip, piece.split(b"\n")))
    return piece.replace(b"\n", b" ")


def _tokens(blob: Blob, rules: Comparison) -> Iterator[bytes]:
    return chain.from_iterable(map(bytes.split, _pieces(blob, rules)))


def _same(left: Iterator[bytes], right: Iterator[bytes]) -> bool:
    """Whether two streams hold the same bytes, however each is cut."""
    left, right = filter(None, left), filter(None, right)
    a = b = b""
    while True:
        a, b = a or next(left, b""), b or next(right, b"")
        shared = min(len(a), len(b))
        if not shared or a[:shared] != b[:shared]:
            return a == b
        a, b = a[shared:], b[shared:]


def _describe(output: Blob, answer: Blob, index: int) -> str:
    start = max(0, index - _CONTEXT_TOKENS)
    got, wanted = (
        list(islice(_tokens(blob, Comparison()), start, index + _CONTEXT_TOKENS + 1))
        for blob in (output, answer)
    )
    at = index - start
    if at >= len(got):
        summary = (_ENDS_EARLY if index else _IS_EMPTY).format(expected=_cut(wanted[at]))
    elif at >= len(wanted):
        summary = _GOES_ON.format(line=_line_of(output, index), got=_cut(got[at]))
    else:
        line = _line_of(output, index)
        summary = _DIFFERS.format(line=line, expected=_cut(wanted[at]), got=_cut(got[at]))
    if max(len(got), len(wanted)) == 1:
        return summary
    lead_in = "… " if start else ""
    ours = N_("expected: {tokens}").format(tokens=lead_in + " ".join(map(_cut, wanted)))
    theirs = N_("got:      {tokens}").format(tokens=lead_in + " ".join(map(_cut, got)))
    return f"{summary}\n{ours}\n{theirs}"


def _line_of(blob: Blob, index: int) -> int:
    line = 1
    for piece in _pieces(blob, Comparison()):
        tokens = piece.split(None, index)
        if len(tokens) > index:
            return line + piece.count(b"\n", 0, len(piece) - len(tokens[-1]))
        index -= len(tokens)
        line += piece.count(b"\n")
    return line


def _cut(token: bytes) -> str:
    text = token[: 4 * _SHOWN_LETTERS + 4].decode(errors="replace")
    return text if len(text) <= _SHOWN_LETTERS else text[:_SHOWN_LETTERS] + "…"
