"""Secrets that have no shape of their own, and are known only by the name beside them."""

import re
from collections.abc import Iterator

_PASSWORD = r"pass(?:wor[dt]|wd|phrase)|(?<=[_-])(?:pass|pwd?)|contraseña|mot de passe|пароль|密码|パスワード"
_SECRET_NAME = (
    rf"(?:{_PASSWORD}|secret(?:[_-]?key[_-]?base)?|token|credentials?"
    r"|(?:api|access|secret|private|signing|encryption|license|master|auth|app)[ _-]?key)"
)
# As in SORT_KEY or "pass: 3", these alone do not make a secret: the value must look like one too.
_WEAK_NAME = r"(?:(?-i:_KEY)|\b(?:key|auth|authorization|pass|pwd?))"
_ENVIRONMENT = r"(?:[_-](?:prod(?:uction)?|stag(?:e|ing)|dev|test|live|local|old|new|r[ow]|v?\d{1,2}))?"
_LINKS = {
    # Name and value stand apart: in a table, a call, XML or a name/value pair, or on two lines.
    "loose": r"""(?:\*\*|[`"'])?(?::(?:\r?\n){1,2}[ \t]{0,20}|\r?\n[ \t]{0,20}value: | \| |>| - |'s """
    r"""|,\s{0,20}(?:"value": ?)?(?=["'])| value=|\((?=["'])| (?:\|\||\?\?|or) (?=["']))""",
    "assigned": r"""(?:: ?(?:str|string) ?="""
    r"""|(?:\\?["']|\*\*|`)?\]?[ \t]{0,20}(?:=>|:=|[:=：])(?:\*\*(?= ))?)[ \t]{0,20}""",
    "spoken": r"(?: (?:for|of|on|to)(?: [\w.-]{1,40}){1,4}?)? (?:is(?: now)?|was):? ",
    "adjacent": r" (?:to )?",
}
_VALUE = (
    r"""\\"(?P<escaped>[^"\n]{1,500}?)\\"|"(?P<double>(?:\\.|[^"\\\n]){1,500})"|'(?P<single>[^'\n]{1,500})'"""
    r"""|`(?P<code>[^`\n]{1,500})`|“(?P<curly>[^”\n]{1,500})”|(?P<bare>[^\s"'`]{1,500})"""
)
_NAME = re.compile(rf"(?i)(?:(?P<strong>{_SECRET_NAME})|{_WEAK_NAME}){_ENVIRONMENT}(?![A-Za-z0-9])")
_LINKED_VALUES = {link: re.compile(rf"(?i)(?:{pattern})(?:{_VALUE})") for link, pattern in _LINKS.items()}
_SECRET_KEY = re.compile(rf"(?i)(?:(?P<strong>{_SECRET_NAME}|authorization|cookie)|{_WEAK_NAME}){_ENVIRONMENT}$")
_PASSWORD_NAME = re.compile(rf"(?i){_PASSWORD}|pass|pw")
# Where the next setting of a query string, a connection string or an XML element begins.
_NEXT_SETTING = re.compile(r"&\w+=|;[A-Za-z ]+=|</")

_PATH = r"~?\.{0,2}/\w+/"
_REFERENCE = re.compile(rf"[$<{{%*\[=(-]|[\w.]+[(\[]|[A-Za-z_]+(?:\.[A-Za-z_]+)+$|[A-Z]+(?:_[A-Z]+)+$|{_PATH}")
_SETTING_REFERENCE = re.compile(rf"[=(\[]|%\w+%|[a-z_.]+[(\[]|(?:os|env|process|self|settings|config)\.|{_PATH}")
_STAND_IN = re.compile(r"\$[{(]|\$(?:[A-Z_][A-Z\d_]*|[a-z_]+|\d)\b|<|\{|\*+$|\[redacted\b|\[[A-Z]+\]$")
_NOT_A_VALUE = re.compile(
    r"(?i)(?:true|false|none|null|nil|undefined|str|string|int|bool|required|optional|include|same-origin|omit)$"
)
_TECHNICAL_TERM = re.compile(
    r"(?i)(?:v?\d+(?:\.\d+)+|(?:sha|md|aes|[hre]s|base|argon|pbkdf|oauth|utf)-?\d+\w{0,2}|1password)(?:-[a-z]+)?$"
    r"|(?-i:\d+-[a-z]+|\d{4}-\d\d-\d\d(?:T[\d:.]+Z?)?|https?://.*|[\w/-]+\.[a-z]{2,4})$"
)
# Such as oauth2_client, color-blue-500, @types/node or bcrypt@5.1.0.
_IDENTIFIER = re.compile(r"@?[a-z]+\d?[a-z]?(?:[-_/](?:[a-z]+\d?|\d{1,3}))+|[a-z-]+@[\d.]+")
_KEY_MATERIAL = re.compile(r"(?=.*\d)(?=.*[A-Za-z])(?:[A-Za-z0-9+/]{16,}|[A-Za-z0-9+/]{10,}==?)")


def find_labelled(text: str) -> Iterator[tuple[int, int, str]]:
    """Start, end and kind of each. They may overlap."""
    for name in _NAME.finditer(text):
        for link, pattern in _LINKED_VALUES.items():
            if (match := pattern.match(text, name.end())) and (value := _secret_in(match, name, link)):
                start = match.start(match.lastgroup or 0)
                yield start, start + len(value), _kind(name[0])


def kind_under_key(key: str, value: str) -> str | None:
    """For structured data, such as {"password": "..."} in a tool's input."""
    name = _SECRET_KEY.search(key)
    if not name or not value.strip() or is_stand_in(value):
        return None
    return _kind(name[0]) if name["strong"] or _suits_weak_name(value, name[0]) else None


def is_stand_in(value: str) -> bool:
    """A variable, a template or a type where a secret would be."""
    return bool(_STAND_IN.match(value) or _NOT_A_VALUE.match(value))


def _secret_in(match: re.Match[str], name: re.Match[str], link: str) -> str | None:
    text, group = match.string, match.lastgroup or "bare"
    value, quoted = match[group], group != "bare"
    joint = text[name.end() : match.start(group)]
    in_settings = joint == "=" and name[0].isupper()
    if not quoted:
        value = (value if in_settings and ";" not in value else _NEXT_SETTING.split(value)[0]).rstrip(".,;:)}]?")
        if (_SETTING_REFERENCE if in_settings else _REFERENCE).match(value):
            return None
    # The quote that closes a label, as in input("Password: "), opens no value.
    if not value or is_stand_in(value) or (quoted and value[0] in " ),"):
        return None
    is_password, cryptic = _kind(name[0]) == "password", _is_cryptic(value, name[0])
    before = text[max(0, name.start() - 40) : name.start()]
    if not name["strong"]:
        secret = link in ("assigned", "spoken") and _suits_weak_name(value, name[0])
    elif link in ("loose", "adjacent"):
        is_flag = is_password and joint.strip("\"'") == " " and re.search(r"--[\w-]*$", before)
        is_element = is_password and joint == ">" and "</" in match[group]
        is_passphrase = is_password and value.count("-") >= 2
        is_identifier = _IDENTIFIER.fullmatch(value) and not is_passphrase
        is_code = is_identifier or (not quoted and re.search(r"[=:(]", value.rstrip("=")))
        secret = bool(is_flag or is_element) or (cryptic and not is_code)
    elif link == "spoken":
        secret = cryptic or (quoted and is_password)
    else:
        is_literal = quoted or in_settings or _is_bare_literal(match, name, value)
        is_count = not is_password and value.isdigit() and len(value) < 6
        secret = cryptic or (is_literal and len(value) >= 4 and not is_count)
    return value if secret else None


def _is_bare_literal(match: re.Match[str], name: re.Match[str], value: str) -> bool:
    """In YAML, an INI file, a query or a connection string, as opposed to a variable that code passes on."""
    text, is_password = match.string, _kind(name[0]) == "password"
    joint, after = text[name.end() : match.start("bare")], text[match.end() : match.end() + 1]
    if value.lower() == name[0].lower() or match["bare"].endswith((",", ")")):
        return False
    if joint == "=":
        return is_password or text[name.start() - 1 : name.start()] in ("?", "&") or "&" in match["bare"]
    return ":" in joint and after in ("", "\n", "\r") and (is_password or (len(value) >= 20 and "_" not in value))


def _kind(name: str) -> str:
    return "password" if _PASSWORD_NAME.match(name) else "token"


def _suits_weak_name(value: str, name: str) -> bool:
    if name.startswith("_KEY"):
        return _is_cryptic(value, name)
    if _kind(name) == "password":
        return _is_cryptic(value, name) and not value.isdigit() and not value.startswith("/")
    return bool(_KEY_MATERIAL.fullmatch(value)) and not re.search(r"[a-z]{4}/", value)


def _is_cryptic(value: str, name: str) -> bool:
    """Unlike a word of the sentence or an identifier in the code around it."""
    if len(value) < (6 if _kind(name) == "password" else 8) or " " in value or _TECHNICAL_TERM.match(value):
        return False
    return bool(re.search(r"\d|[!@#$%^&+].", value)) or (_kind(name) == "password" and value.count("-") >= 2)
