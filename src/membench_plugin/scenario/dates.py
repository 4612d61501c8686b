"""Dates as people spell them."""

from datetime import UTC, datetime

_EXAMPLE = "Write it like 2026-03-02T09:00:00Z"


def parse_moment(spelled: str) -> datetime:
    """A moment in any unambiguous spelling. Without a zone it is UTC; otherwise `ValueError` says why."""
    spelled = spelled.strip()
    try:
        moment = datetime.fromisoformat(spelled)
    except ValueError:
        moment = _parse_freely(spelled)
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _parse_freely(spelled: str) -> datetime:
    import warnings

    from dateutil import parser

    year_leads = spelled[:4].isdigit()
    try:
        with warnings.catch_warnings():
            # An unknown zone name would be dropped with only a warning.
            warnings.simplefilter("error")
            # Different defaults expose a missing year, month or day, which dateutil would fill in.
            month_first = parser.parse(spelled, default=datetime(2001, 1, 1))
            other_default = parser.parse(spelled, default=datetime(2004, 3, 3))
            day_first = parser.parse(spelled, default=datetime(2001, 1, 1), dayfirst=not year_leads)
    except (ValueError, OverflowError, Warning):
        raise ValueError(f'"{spelled[:60]}" is not a date. {_EXAMPLE}') from None
    if month_first != other_default:
        raise ValueError(f'"{spelled}" lacks its year, month or day. {_EXAMPLE}')
    if month_first != day_first:
        raise ValueError(f'"{spelled}" could be day first or month first. {_EXAMPLE}')
    return month_first
