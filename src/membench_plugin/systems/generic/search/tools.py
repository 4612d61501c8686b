"""Choosing, among an MCP server's tools, one that searches and cannot write."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from mcp.types import Tool

_SEARCHES = ("search", "recall", "retrieve", "find", "query", "lookup")
_WRITES = frozenset(
    "add append archive clean cleanup clear consolidate create delete destroy drop edit erase execute forget "  # noqa: SIM905
    "import ingest insert invalidate mark merge modify move overwrite patch prune purge put rebuild reindex remove "
    "rename replace reset retain save set store sync update upsert wipe write".split()
)
# These find something other than memories, or take a language other than prose.
_OTHER = frozenset({"tag", "tags", "web", "sql", "cypher", "file", "files", "code", "time", "date", "tools", "tunnels"})
_OF_MEMORY = frozenset({"memory", "memories", "notes", "nodes", "semantic"})
_QUERY = re.compile(r"q|(search_?)?(query|queries|text|terms?|keywords?|question|search|topic|prompt)", re.IGNORECASE)
_LIMIT = re.compile(r"limit|top_?[kn]|[kn]|(max|n|num)_?results|page_?size|count", re.IGNORECASE)
_FOLDER = re.compile(r"cwd|(project|working|workspace|repo)_?(path|dir|directory|root)", re.IGNORECASE)
_PROJECT = re.compile(r"project(_?name)?", re.IGNORECASE)


def search_tool(tools: Sequence[Tool]) -> tuple[str, dict[str, Any]] | None:
    """Its name, and its arguments with placeholders. In doubt, none is chosen."""
    usable = [(tool, arguments) for tool in tools if _only_searches(tool) and (arguments := _arguments(tool))]

    def rank(tool: Tool) -> tuple[int, bool, int]:
        words = _words(tool.name)
        return min(_SEARCHES.index(word) for word in words if word in _SEARCHES), not _OF_MEMORY & {*words}, len(words)

    return next(((tool.name, arguments) for tool, arguments in sorted(usable, key=lambda pair: rank(pair[0]))), None)


def may_write(tool: Tool) -> bool:
    hints = tool.annotations
    return bool(hints and not hints.read_only_hint and (hints.read_only_hint is False or hints.destructive_hint))


def _only_searches(tool: Tool) -> bool:
    words = {*_words(tool.name)}
    if may_write(tool) or not words & {*_SEARCHES} or words & (_WRITES | _OTHER):
        return False
    # "Finds a note and deletes it" gives itself away; "stored memories" and "the memory store" do not.
    opening = re.split(r"[.!\n]", (tool.description or "").strip().lower())[0]
    verbs = re.findall(r"(?:^|\b(?:and|or|then|also) |, )(\w+?)s?\b", opening)
    return bool(tool.annotations and tool.annotations.read_only_hint) or not _WRITES & {*verbs}


def _arguments(tool: Tool) -> dict[str, Any] | None:
    fields: Mapping[str, Any] = tool.input_schema.get("properties") or {}
    required = tool.input_schema.get("required") or ()
    candidates = [name for name in fields if _QUERY.fullmatch(name)]
    if not (query := min(candidates, key=lambda name: (name not in required, name != "query"), default=None)):
        return None
    takes_a_list = isinstance(fields[query], dict) and fields[query].get("type") == "array"
    arguments: dict[str, Any] = {query: ["{{query}}"] if takes_a_list else "{{query}}"}
    for name in fields:
        if _LIMIT.fullmatch(name):
            arguments[name] = "{{top_k}}"
        elif name in required and (_FOLDER.fullmatch(name) or _PROJECT.fullmatch(name)):
            arguments[name] = "{{project}}" if _FOLDER.fullmatch(name) else "{{project_name}}"
    return arguments if arguments.keys() >= {*required} else None


def _words(name: str) -> list[str]:
    return re.findall(r"[a-z\d]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())
