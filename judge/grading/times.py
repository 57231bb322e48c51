"""Dates and times as teachers type them and as Moodle prints them."""

import re
import warnings
from datetime import UTC, datetime, timedelta, timezone
from math import ceil

_KOREAN = [
    (r"\(?[월화수목금토일]요일\)?|\([월화수목금토일]\)", " "),
    (r"(\d{4})\s*[년.]\s*(\d+)\s*[월.]\s*(\d+)\s*[일.]?", r"\1-\2-\3 "),
    (r"(\d+)\s+(\d+)월\s+(\d{4})", r"\3-\2-\1"),
    (r"(\d+)시\s*(\d+)분", r"\1:\2"),
    (r"(\d+)시", r"\1:00"),
    (r"(오전|오후)\s*(\d+:[\d:]+)", r"\2 \1"),
    ("오전", "AM"),
    ("오후", "PM"),
    # dateutil reads UTC+9 the POSIX way, as nine hours west.
    (r"(UTC|GMT)(?=[+-])", ""),
]
_ZONES = {"KST": timezone(timedelta(hours=9)), "UTC": UTC, "GMT": UTC}


def parse_time(text: str) -> datetime:
    """The minute that `text` names; a date alone means its last minute. Raises ValueError."""
    from dateutil import parser

    plain = text
    for pattern, replacement in _KOREAN:
        plain = re.sub(pattern, replacement, plain)
    year_first = re.match(r"\W*\d{4}", plain) is not None
    try:
        with warnings.catch_warnings(action="error", category=parser.UnknownTimezoneWarning):
            # Whatever the text leaves out or leaves open differs between these two readings.
            one, other = (
                parser.parse(plain, default=default, dayfirst=day_first, tzinfos=_ZONES)
                for default, day_first in (
                    (datetime(2000, 1, 1, 0), False),
                    (datetime(2004, 3, 2, 1), not year_first),
                )
            )
    except (ValueError, OverflowError, parser.UnknownTimezoneWarning):
        raise ValueError(f"'{text}' is not a time; write it like 2026-03-02 23:59") from None
    if one.date() != other.date() or str(one.year) not in plain:
        raise ValueError(f"'{text}' could mean several dates; write it like 2026-03-02 23:59")
    if one.hour != other.hour:
        return one.replace(hour=23, minute=59)
    return one.replace(second=0, microsecond=0)


def days_late(submitted: datetime, deadline: datetime) -> int:
    """Days begun since `deadline`. A time with no zone is in the deadline's."""
    submitted = submitted.replace(second=0, tzinfo=submitted.tzinfo or deadline.tzinfo)
    return max(0, ceil((submitted - deadline) / timedelta(days=1)))
