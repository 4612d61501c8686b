"""Puts a task's drawn values in the place of `{{name}}`, in prose and in shell commands."""

import re
import shlex
from collections.abc import Mapping

PLACEHOLDER = re.compile(r"\{\{ *([\w-]+) *\}\}")

# No shell gives these a meaning, wherever they stand.
_INERT = re.compile(r"[\w@%+=:,./-]+", re.ASCII)
_HERE_DOCUMENT = re.compile(r"""<<-?[ \t]*(['"\\]?)(\w+)['"]?""")
_TOKEN = re.compile(rf"{PLACEHOLDER.pattern}|<<<|{_HERE_DOCUMENT.pattern}|\$\(|.", re.DOTALL)


def fill_text(text: str, values: Mapping[str, str]) -> str:
    return PLACEHOLDER.sub(lambda match: values.get(match[1], match[0]), text)


def fill_command(command: str, values: Mapping[str, str]) -> str:
    """Each value stays text, whether its placeholder stands bare, in quotes or in a here-document.

    A value that a shell could act on goes into a variable, so that even a misread quote cannot run it.
    """
    filler = _CommandFiller(command, values)
    body = filler.filled()
    return "".join(f"{name}={shlex.quote(value)}\n" for value, name in filler.variables.items()) + body


class _CommandFiller:
    def __init__(self, command: str, values: Mapping[str, str]) -> None:
        self.variables: dict[str, str] = {}
        self._command, self._values = command, values
        self._position = 0
        self._open = ["("]
        """The quotes and brackets around the position, innermost last. "#" stands for a comment."""
        self._announced: list[tuple[str, bool]] = []
        """Here-documents that start on the next line: the word that ends each, and whether it is quoted."""

    def filled(self) -> str:
        parts = []
        while token := _TOKEN.match(self._command, self._position):
            self._position = token.end()
            if token[1] in self._values:
                before, after = {"'": ("'\"", "\"'"), '"': ("", "")}.get(self._open[-1], ('"', '"'))
                parts.append(self._reference(token[1], before, after))
            else:
                parts += [token[0], self._follow(token)]
        return "".join(parts)

    def _reference(self, name: str, before: str = "", after: str = "") -> str:
        value = self._values[name]
        if _INERT.fullmatch(value):
            return value
        variable = self.variables.setdefault(value, f"membench_value_{len(self.variables)}")
        return f"{before}${{{variable}}}{after}"

    def _follow(self, token: re.Match[str]) -> str:
        """Notes what the token opens or closes, and returns any text that it takes with it."""
        text, inside = token[0], self._open[-1]
        if inside == "#" and text == "\n":
            self._open.pop()
            inside = self._open[-1]
        if inside == "#" or (inside == "'" and text != "'"):
            return ""
        if text == "\\" and not PLACEHOLDER.match(self._command, self._position):
            self._position += 1
            return self._command[token.end() : self._position]
        if text == {"(": ")"}.get(inside, inside):
            self._open = self._open[:-1] or ["("]
        elif text in ("$(", "`") or (inside != '"' and text in ("'", '"', "(")):
            self._open.append(text[-1])
        elif inside == '"':
            return ""
        elif text == "#" and self._command[token.start() - 1 : token.start()] in ("", " ", "\t", "\n", ";"):
            self._open.append(text)
        elif token[3]:
            self._announced.append((token[3], bool(token[2])))
        elif text == "\n":
            announced, self._announced = self._announced, []
            return "".join(self._here_document(*document) for document in announced)
        return ""

    def _here_document(self, end: str, quoted: bool) -> str:
        last_line = re.compile(rf"^\t*{end}$\n?", re.MULTILINE).search(self._command, self._position)
        start, self._position = self._position, last_line.end() if last_line else len(self._command)
        text = self._command[start : self._position]
        if quoted:  # The shell reads nothing in it, and a value is one line.
            return fill_text(text, self._values)
        return PLACEHOLDER.sub(lambda match: self._reference(match[1]) if match[1] in self._values else match[0], text)
