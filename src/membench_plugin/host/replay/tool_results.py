"""A recorded tool call in the shapes that Claude Code gives to hooks and to the transcript."""

import difflib
import os
import re
from collections.abc import Callable
from typing import Any

from membench_plugin.scenario.schema import ToolCall

# Plugins recognise a refusal by Claude Code's own wording.
_REFUSED = (
    "The user doesn't want to proceed with this tool use. The tool use was rejected (eg. if it was a file edit, "
    "the new_string was NOT written to the file). "
)
_REFUSED_IN_SILENCE = "STOP what you are doing and wait for the user to tell you how to proceed."
_REFUSED_WITH_WORDS = "To tell you how to proceed, the user said:\n"
_LINE_NUMBER = re.compile(r" *(\d+)[\t→]")

Fields = dict[str, Any]


def tool_input(call: ToolCall, project: str = "") -> Fields:
    """With a project, a relative path is made absolute, as it is for the hooks of a single call."""
    given: Fields = dict(call.input)
    if call.name in ("Read", "Edit", "Write") and isinstance(given.get("file_path"), str):
        given["file_path"] = os.path.join(project, given["file_path"])
    if call.name == "Edit":
        given.setdefault("replace_all", False)
    return given


def refusal(words: str) -> str:
    return _REFUSED + (_REFUSED_WITH_WORDS + words if words else _REFUSED_IN_SILENCE)


def tool_response(call: ToolCall) -> Any:
    """The structured result: as recorded, or else built from the text that the model saw."""
    if call.response is not None:
        return call.response
    if call.name.startswith("mcp__"):
        return [{"type": "text", "text": call.output}]
    return _BUILDERS[call.name](tool_input(call), call.output) if call.name in _BUILDERS else call.output


def _bash(given: Fields, output: str) -> Fields:
    return {"stdout": output, "stderr": "", "interrupted": False, "isImage": False, "noOutputExpected": False}


def _read(given: Fields, output: str) -> Fields:
    lines, first = output.split("\n"), 1
    numbers = [_LINE_NUMBER.match(line) for line in lines]
    if numbers[0] and all(number or not line for number, line in zip(numbers, lines, strict=True)):
        first = int(numbers[0][1][:9])
        lines = [line[number.end() :] if number else line for number, line in zip(numbers, lines, strict=True)]
    file = {"filePath": given.get("file_path"), "content": "\n".join(lines), "numLines": len(lines)}
    return {"type": "text", "file": {**file, "startLine": first, "totalLines": first - 1 + len(lines)}}


def _edit(given: Fields, output: str) -> Fields:
    # The rest of the file was not recorded, so the replaced text stands for it.
    old, new = str(given.get("old_string", "")), str(given.get("new_string", ""))
    before, after = old.splitlines(), new.splitlines()
    lines = list(difflib.unified_diff(before, after, lineterm="", n=len(before) + len(after)))[3:]
    return {
        "filePath": given.get("file_path"),
        "oldString": old,
        "newString": new,
        "originalFile": old,
        "structuredPatch": [
            {"oldStart": 1, "oldLines": len(before), "newStart": 1, "newLines": len(after), "lines": lines}
        ],
        "userModified": False,
        "replaceAll": given["replace_all"],
    }


def _write(given: Fields, output: str) -> Fields:
    return {
        "type": "update" if "has been updated" in output else "create",
        "filePath": given.get("file_path"),
        "content": given.get("content", ""),
        "structuredPatch": [],
        "originalFile": None,
        "userModified": False,
    }


def _file_names(output: str) -> list[str]:
    return [line for line in output.splitlines() if line and not re.match(r"Found \d+ files?|No files found", line)]


def _glob(given: Fields, output: str) -> Fields:
    names = _file_names(output)
    counts = {"numFiles": len(names), "truncated": False, "totalMatches": len(names), "countIsComplete": True}
    return {"filenames": names, "durationMs": 0, **counts}


def _grep(given: Fields, output: str) -> Fields:
    # Scenario authors often show matching lines without naming the mode that prints them.
    mode = given.get("output_mode") or ("content" if re.search(r"(?m)^\S+:", output) else "files_with_matches")
    if mode == "files_with_matches":
        names = _file_names(output)
        return {"mode": mode, "filenames": names, "numFiles": len(names), "totalFiles": len(names)}
    if mode == "count":
        content = output.partition("\n\nFound ")[0]
        counts = [int(count) for count in re.findall(r"(?m):(\d{1,9})$", content)]
        return {"mode": mode, "numFiles": len(counts), "filenames": [], "content": content, "numMatches": sum(counts)}
    lines = len(output.splitlines())
    return {"mode": mode, "numFiles": 0, "filenames": [], "content": output, "numLines": lines, "totalLines": lines}


_BUILDERS: dict[str, Callable[[Fields, str], Fields]] = {
    "Bash": _bash,
    "Read": _read,
    "Edit": _edit,
    "Write": _write,
    "Glob": _glob,
    "Grep": _grep,
}
