"""Calls a tool of an MCP server that runs in the sandbox and speaks on its standard streams."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import anyio
from mcp import ClientSession, StdioServerParameters, stdio_client
from mcp.types import CallToolResult, TextContent

from membench_plugin.errors import TrialError, TrialTimeoutError
from membench_plugin.host.sandbox import Sandbox
from membench_plugin.text import one_line


def call_tool(
    sandbox: Sandbox,
    argv: Sequence[str],
    env: Mapping[str, str],
    cwd: Path,
    tool: str,
    arguments: dict[str, Any],
    timeout: float,
) -> list[str]:
    """The text blocks of the tool's result, which are what a model would read."""
    sandbox.expect_processes()
    server = StdioServerParameters(command=argv[0], args=list(argv[1:]), env={**sandbox.env, **env}, cwd=cwd)
    log = sandbox.tmp / "mcp-server.log"

    async def ask() -> Any:
        with log.open("w") as errors, anyio.move_on_after(timeout):
            async with stdio_client(server, errors) as streams, ClientSession(*streams) as session:
                await session.initialize()
                return await session.call_tool(tool, arguments)
        return None

    try:
        result = anyio.run(ask)
    except Exception as error:
        cause: BaseException = error
        while isinstance(cause, BaseExceptionGroup):
            cause = cause.exceptions[0]
        said = one_line(log.read_text(errors="replace")[-300:], 300) if log.exists() else ""
        raise TrialError(f'the MCP tool "{tool}" failed: {one_line(str(cause))}. {said}'.strip(), "mcp") from None
    if not isinstance(result, CallToolResult):
        raise TrialTimeoutError(f'the MCP tool "{tool}" gave no result within {timeout:g} s.', "mcp")
    texts = [block.text for block in result.content if isinstance(block, TextContent)]
    if result.is_error:
        raise TrialError(f'the MCP tool "{tool}" failed: {one_line(" ".join(texts))}', "mcp")
    # A Python server's empty list arrives as no text and {"result": []}.
    if not texts and result.structured_content and result.structured_content != {"result": []}:
        return [json.dumps(result.structured_content)]
    return texts
