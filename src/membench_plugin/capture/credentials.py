"""Where credentials are in a text. Patterns only: nothing is ever checked against a provider."""

import functools
import importlib
import re
from collections.abc import Iterator
from itertools import pairwise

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
    r"""(?<![A-Za-z0-9])(?:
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
    re.compile(r"://[^\s/:]{0,100}:(?!\d+[/?#])([^\s\"'<>]{1,200})@[\w\[]"),
    re.compile(r"\bcurl\b[^\n]{0,300}? (?:-u|--user)[ =]?[\"']?[^\s:]{1,100}:([^\s\"']+)"),
    re.compile(r"\b(?:mysql\w*|mariadb)\b[^\n]{0,200}? -p[\"']?([^\s\"']+)"),
    re.compile(r"\b(?:sshpass|docker login\b[^\n]{0,200}?) -p ?[\"']?([^\s\"']+)"),
)
_TOKEN_PLACES = (
    re.compile(r"(?i)\bauthorization[\"']?\s?[:=]\s?[\"']?(?:basic|bearer|token) ([\w.~+/=-]{6,})"),
    re.compile(r"(?i)\bbearer ((?=[\w.~+/=-]{0,200}\d)[\w.~+/=-]{8,})"),
    re.compile(r"(?i)\bcookie: ?([\w.-]{1,100}=[^\n\"']+)"),
    re.compile(r"[?&](?:sig|key|X-Amz-Signature)=([\w%.~+/=-]{16,})"),
    re.compile(r"https?://(\w{20,200})@"),
)

# As in SORT_KEY, this ending alone does not make a secret.
_ANY_KEY = "_KEY"
_SECRET_NAME = (
    r"(?:pass(?:word|wd|phrase)|(?<=[_-])(?:pass|pwd)|secret(?:[_-]?key[_-]?base)?|token|credentials?"
    r"|(?:api|access|secret|private|signing|encryption|license|master|auth|app)[ _-]?key|(?-i:_KEY))"
)
_VALUE = r"""(?:\\?"([^"\n]{1,500}?)\\?"|'([^'\n]{1,500})'|`([^`\n]{1,500})`|([^\s"'`]{1,500}))"""
_SPOKEN_LINK = r"(?: (?:for|of|on|to)(?: [\w.-]{1,40}){1,4}?)? (?:is(?: now)?|was):? | to "
_NAMED_VALUE = re.compile(
    rf"""(?i)({_SECRET_NAME})(\\?["']?\]?[ \t]{{0,20}}(?:=>|:=|[:=])[ \t]{{0,20}}|{_SPOKEN_LINK}| ){_VALUE}"""
)
_SECRET_KEY = re.compile(rf"(?i)(?:{_SECRET_NAME}|authorization|cookie)$")
_REFERENCE = re.compile(r"[$<{%*\[]|[\w.]+[(\[]|[A-Za-z_]+(?:\.[A-Za-z_]+)+$|[A-Z]+(?:_[A-Z]+)+$|~?\.{0,2}/\w+/")
_NOT_A_VALUE = re.compile(r"(?i)(?:true|false|none|null|nil|undefined|str|string|int|bool|required|optional)$")
_TECHNICAL_TERM = re.compile(r"(?i)(?:v?\d+(?:\.\d+)+|(?:sha|md|aes|[hre]s|base|argon|pbkdf|oauth|utf)-?\d+\w{0,2})$")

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
            if not _is_stand_in(match[1]):
                yield *match.span(1), kind
    yield from _named_values(text)
    for match in _LONG_WORD_WITH_SLASHES.finditer(text):
        words = _LONG_WORD.finditer(text, *match.span()) if _PATH_LIKE.search(match[0]) else [match]
        yield from ((*word.span(), "token") for word in words if _looks_random(word[0]))


def kind_under_key(key: str, value: str) -> str | None:
    """For structured data, such as {"password": "..."} in a tool's input."""
    name = _SECRET_KEY.search(key)
    if not name or not value.strip() or _is_stand_in(value):
        return None
    return _kind(name[0]) if name[0] != _ANY_KEY or _is_cryptic(value, name[0]) else None


def _named_values(text: str) -> Iterator[tuple[int, int, str]]:
    position = 0
    while match := _NAMED_VALUE.search(text, position):
        position = match.end(1)  # The value may be the next name, as in "secret token: ...".
        group = match.lastindex or 0
        quoted = group < 6
        value = match[group] if quoted else re.split(r"&\w+=", match[group])[0].rstrip(".,;:)}]?")
        name, link = match[1], match[2]
        if not value or _is_stand_in(value) or (not quoted and (value[0] in "=-(" or _REFERENCE.match(value))):
            continue
        if name == _ANY_KEY:
            secret = link != " " and _is_cryptic(value, name)
        elif link == " ":
            is_flag = re.search(r"--[\w-]*$", text[max(0, match.start() - 40) : match.start()])
            secret = bool(is_flag and _kind(name) == "password") or (
                "=" not in value.rstrip("=") and _is_cryptic(value, name)
            )
        elif re.match(r" [A-Za-z]", link):
            secret = _is_cryptic(value, name) or (quoted and _kind(name) == "password")
        else:
            in_settings = link == "=" and name.isupper()
            ends_line = text[match.end() : match.end() + 1] in ("", "\n", "\r")
            plain_password = _kind(name) == "password" and ends_line and ":" in link and value.lower() != name.lower()
            secret = _is_cryptic(value, name) or ((quoted or in_settings or plain_password) and len(value) >= 4)
        if secret:
            yield match.start(group), match.start(group) + len(value), _kind(name)


def _kind(name: str) -> str:
    return "password" if name.lower().startswith(("pass", "pwd")) else "token"


def _is_stand_in(value: str) -> bool:
    """A variable, a template or a type where a secret would be."""
    return bool(re.match(r"\$[{(A-Z_]|<|\{|\*+$|\[redacted ", value) or _NOT_A_VALUE.match(value))


def _is_cryptic(value: str, name: str) -> bool:
    """Unlike a word of the sentence or an identifier in the code around it."""
    if len(value) < (6 if _kind(name) == "password" else 8) or " " in value or _TECHNICAL_TERM.match(value):
        return False
    if re.fullmatch(r"\d+-[a-z]+|\d{4}-\d\d-\d\d|https?://.*|[\w/-]+\.[a-z]{2,4}", value):
        return False
    return bool(re.search(r"\d|[!@#$%^&+].", value)) or (_kind(name) == "password" and value.count("-") >= 2)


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
