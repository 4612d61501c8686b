"""Where credentials are in a text. Patterns only: nothing is ever checked against a provider."""

import functools
import importlib
import re
from collections.abc import Iterator
from itertools import pairwise

from membench_plugin.capture.redaction.labelled import find_labelled, is_stand_in

# detect-secrets' rules for tokens that have a shape of their own. Its entropy and keyword rules are
# not used: they take commit hashes for secrets, and they need a file type.
_PROVIDER_RULES = {
    "aws": "AWSKeyDetector",
    "azure_storage_key": "AzureStorageKeyDetector",
    "discord": "DiscordBotTokenDetector",
    "gitlab_token": "GitLabTokenDetector",
    "mailchimp": "MailchimpDetector",
    "pypi_token": "PypiTokenDetector",
    "sendgrid": "SendGridDetector",
    "slack": "SlackDetector",
    "square_oauth": "SquareOAuthDetector",
    "telegram_token": "TelegramBotTokenDetector",
    "twilio": "TwilioKeyDetector",
}
_MORE_PROVIDERS = re.compile(
    r"""(?:(?<![A-Za-z0-9])|(?<=\\[nt])|(?<=%[0-9A-F]{2}))(?:
        sk-(?:ant-|proj-|or-)[\w-]{8,} | sk-(?=[\w-]{0,200}\d)[\w-]{16,} | sk-[A-Za-z]{20,}
      | [rs]k_(?:live|test)_\w{10,} | whsec_\w{16,} | gh[pousr]_\w{20,} | github_pat_\w{20,}
      | xox[a-z]-[\w-]{10,} | xapp-\d[\w-]{10,} | AIza[\w-]{30,} | ya29\.[\w-]{20,} | GOCSPX-[\w-]{20,}
      | (?:hf|npm|gsk|r8|shpat|dop_v1|lin_api|sbp|ntn)_[A-Za-z0-9]{30,} | (?:xai|pplx|m0)-[A-Za-z0-9]{30,}
      | dckr_pat_[\w-]{20,} | hvs\.[\w-]{20,} | AGE-SECRET-KEY-1\w{20,}
      | (?<![_-])eyJ[\w-]{8,}\.[\w-]{4,}\.[\w-]*
      | https://(?:hooks\.slack\.com/services|discord(?:app)?\.com/api/webhooks)/[\w/-]+
    )""",
    re.VERBOSE | re.ASCII,
)
_PRIVATE_KEY = re.compile(
    r"-{4,5} ?BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY.*?(?:END [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}|\Z)"
    r"|PuTTY-User-Key-File-\d.*?(?:Private-MAC: \w+|\Z)",
    re.DOTALL,
)
_PASSWORD_PLACES = (
    re.compile(r"://[^\s/:\[]{0,100}:(?!\d+[/?#])([^\s\"'<>]{1,200})@[\w\[]"),
    re.compile(r"\bcurl\b[^\n]{0,300}? (?:-u|--user)[ =]?[\"']?[^\s:]{1,100}:([^\s\"']+)"),
    re.compile(r"\b(?:mysql\w*|mariadb)\b[^\n]{0,200}? -p[\"']?([^\s\"']+)"),
    re.compile(r"\b(?:sshpass|(?:docker|podman|az|oc|registry) login\b[^\n]{0,200}?) -p ?[\"']?([^\s\"']+)"),
    re.compile(r"\bmongo(?:sh|dump|restore) [^\n;&|]{0,200}?-u [^\n;&|]{1,200}? -p [\"']?([^\s\"']+)"),
    re.compile(r"\bredis-cli\b[^\n]{0,200}? -a [\"']?([^\s\"']+)"),
    re.compile(r"\becho [\"']?([^\s\"']{1,200})[\"']? ?\| ?(?:sudo -S|[^\n|]{0,200}--password-stdin)"),
    re.compile(r" -pass(?:in|out)? pass:([^\s\"']+)"),
    re.compile(r"(?i)\b(?:identified (?:with \w+ )?by|(?:with|login|encrypted) password) '([^'\n]{1,200})'"),
    re.compile(r"\bmachine \S{1,200}\s+login \S{1,200}\s+password (\S+)"),
    re.compile(r"(?:\bauth ?= ?|BasicAuth)\([\"'][^\"'\n]{0,100}[\"'], ?[\"']([^\"'\n]{1,200})[\"']"),
    re.compile(r"\w:([^\s:\"']{1,200})@tcp\("),
)
_TOKEN_PLACES = (
    re.compile(r"(?i)\bauthorization[\"']?\s?[:=]\s?[\"']?(?:basic|bearer|token) ([\w.~+/=-]{6,})"),
    re.compile(r"(?i)\bbearer ((?=[\w.~+/=-]{0,200}\d)[\w.~+/=-]{8,})"),
    re.compile(r"(?i)\bcookie: ?([\w.-]{1,100}=[^\n\"']+)"),
    re.compile(r"[?&](?:sig|key|X-Amz-Signature)=([\w%.~+/=-]{16,})"),
    re.compile(r"https?://(\w{20,200})@"),
    re.compile(r"\bcurl\b[^\n]{0,300}? (?:-u|--user)[ =]?[\"']?([\w-]{20,200}):"),
)

_LONG_WORD = re.compile(r"[A-Za-z0-9+_-]{32,}={0,2}")
_LONG_WORD_WITH_SLASHES = re.compile(r"[A-Za-z0-9+/_-]{32,}={0,2}")
_PATH_LIKE = re.compile(r"(?:^|/)[a-z]{3,}/")
_PUBLIC_WORD = re.compile(r"sha\d+-|(?:srv)?toolu_|msg_|req_|AAAA")
_REST_OF_WORD = re.compile(r"[A-Za-z0-9_-]*")
# The share of neighbouring characters that differ in class: about 0.62 in base 62, under 0.4 in CamelCase.
_RANDOM_CLASS_CHANGES = 0.45


def find_credentials(text: str) -> Iterator[tuple[int, int, str]]:
    """Start, end and kind of each. They may overlap."""
    for match in _PRIVATE_KEY.finditer(text):
        yield *match.span(), "private key"
    for pattern in _provider_patterns():
        for match in pattern.finditer(text):
            rest = _REST_OF_WORD.match(text, match.end(), match.end() + 500)
            yield match.start(), rest.end() if rest else match.end(), "token"
    for kind, patterns in (("password", _PASSWORD_PLACES), ("token", _TOKEN_PLACES)):
        for match in (match for pattern in patterns for match in pattern.finditer(text)):
            if not is_stand_in(match[1]):
                yield *match.span(1), kind
    yield from find_labelled(text)
    for match in _LONG_WORD_WITH_SLASHES.finditer(text):
        words = _LONG_WORD.finditer(text, *match.span()) if _PATH_LIKE.search(match[0]) else [match]
        yield from ((*word.span(), "token") for word in words if _looks_random(word[0]))


def _looks_random(word: str) -> bool:
    classes = ["u" if c.isupper() else "l" if c.islower() else "d" for c in word[:200] if c.isalnum()]
    if _PUBLIC_WORD.match(word) or min(classes.count("u"), classes.count("l")) < len(classes) / 5 or "d" not in classes:
        return False
    return sum(a != b for a, b in pairwise(classes)) >= _RANDOM_CLASS_CHANGES * len(classes)


@functools.cache
def _provider_patterns() -> list[re.Pattern[str]]:
    patterns = [_MORE_PROVIDERS]
    for module, name in _PROVIDER_RULES.items():
        patterns += getattr(importlib.import_module(f"detect_secrets.plugins.{module}"), name)().denylist
    return patterns
