"""Messages between the judge and a problem's host: a length, then JSON."""

from collections.abc import Callable
from typing import Any

from msgspec import json

REQUESTS, REPLIES = 4, 5  # descriptors in the host
_LENGTH_BYTES = 4


def pack(message: object) -> bytes:
    body = json.encode(message)
    return len(body).to_bytes(_LENGTH_BYTES) + body


def read(take: Callable[[int], bytes]) -> Any:
    """The next message, or None at the end. `take(n)` gives fewer than n bytes only at the end."""
    length = int.from_bytes(take(_LENGTH_BYTES))
    body = take(length)
    return json.decode(body) if length and len(body) == length else None
