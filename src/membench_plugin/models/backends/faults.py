"""What a provider's refusal means: try again, change the request, give up, or stop the run."""

import contextlib
import os
import re
from collections.abc import Mapping
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from membench_plugin.errors import SetupError
from membench_plugin.text import one_line

_SECRET_NAME = re.compile(r"^(ANTHROPIC|OPENAI|CLAUDE|AWS)_.*(KEY|TOKEN|HEADERS)$")
_SECRET_SHAPE = re.compile(r"\bsk-[\w*.-]{6,}|(?<=://)[^/\s@]+(?=@)")
_OUT_OF_CREDIT = re.compile(r"credit balance|insufficient_quota|your specified .{0,20}usage limits", re.IGNORECASE)


class ProviderError(Exception):
    """One attempt failed. `status` is None where no HTTP answer came."""

    def __init__(
        self, detail: str, status: int | None = None, *, retry_after: float | None = None, usage_limit: bool = False
    ) -> None:
        super().__init__(one_line(without_secrets(detail), 400))
        self.status = status
        self.retry_after = retry_after
        self.usage_limit = usage_limit or status == 402 or bool(_OUT_OF_CREDIT.search(detail))

    @property
    def is_rate_limit(self) -> bool:
        return self.status in (429, 529)

    @property
    def is_transient(self) -> bool:
        return self.status is None or self.status in (408, 409, 429) or self.status >= 500

    def objects_to(self, *words: str) -> bool:
        return self.status in (400, 422) and any(word in str(self).lower() for word in words)


def without_secrets(text: str) -> str:
    """Providers quote a wrong key back, and HTTP clients quote a malformed header."""
    for name, value in os.environ.items():
        if _SECRET_NAME.match(name) and len(value.strip()) >= 6:
            text = text.replace(value.strip(), "[key]")
    return _SECRET_SHAPE.sub("[key]", text)


def retry_after(headers: Mapping[str, str]) -> float | None:
    """The wait that a response asks for, in seconds."""
    with contextlib.suppress(KeyError, ValueError):
        return float(headers["retry-after-ms"]) / 1000
    with contextlib.suppress(KeyError, ValueError):
        return float(headers["retry-after"])
    with contextlib.suppress(KeyError, ValueError, TypeError):
        return (parsedate_to_datetime(headers["retry-after"]) - datetime.now(UTC)).total_seconds()
    return None


def endpoint(variable: str) -> str | None:
    """The base URL that a variable sets. A malformed one would otherwise look like an outage."""
    url = os.environ.get(variable, "").strip()
    if url and not re.fullmatch(r"https?://([^/\s]*@)?(\[[\da-f:]+\]|[\w.-]+)(:\d{1,5})?(/\S*)?", url, re.IGNORECASE):
        raise SetupError(f"{variable} is not a URL. Write it as http://HOST:PORT/PATH or https://HOST/PATH.")
    return url or None
