"""A described system's state in one trial: its hooks, plus the descriptor's commands."""

import re
import socket
import subprocess
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from membench_plugin.errors import TrialError, TrialTimeoutError
from membench_plugin.host.dispatch import plugin_data
from membench_plugin.host.hook_call import substitute
from membench_plugin.host.hooks import Hook, flatten
from membench_plugin.host.plugin import Plugin, mcp_servers
from membench_plugin.results.row import Row
from membench_plugin.scenario.schema import DEFAULT_PROJECT
from membench_plugin.systems.base import Question, TrialContext
from membench_plugin.systems.descriptor_rows import parse_rows
from membench_plugin.systems.descriptor_schema import PLACEHOLDER, Descriptor, RowSource, fill, spell
from membench_plugin.systems.descriptor_setup import last_words
from membench_plugin.systems.plugin_memory import PluginMemory
from membench_plugin.text import one_line

_START_SECONDS = 120.0
_NOT_YET = 1


class DescribedMemory(PluginMemory):
    def __init__(
        self, descriptor: Descriptor, plugin: Plugin, values: Mapping[str, Any], context: TrialContext
    ) -> None:
        sandbox, model = context.sandbox, context.model
        self._descriptor = descriptor
        self._values = {
            **values,
            "plugin": plugin.root,
            "data": plugin_data(plugin, sandbox),
            "home": sandbox.home,
            "port": sandbox.free_port(),
            **{name: getattr(model, name, "") for name in ("anthropic_url", "openai_url", "model", "key")},
        }
        self._daemon: subprocess.Popen[bytes] | None = None
        self._log = sandbox.tmp / "start.log"
        self.quiet_seconds, self.quiet_ignore = descriptor.quiet.seconds, descriptor.quiet.ignore
        for name, text in descriptor.env.items():
            value = fill(text, self._values)
            # The sandbox's own folder stays first, so that `claude` still leads to the gateway.
            sandbox.env[name] = f"{sandbox.bin}:{value}:{sandbox.env[name]}" if name == "PATH" else value
        hooks = tuple(self._filled(hook, sandbox.env) for hook in flatten(descriptor.hooks))
        super().__init__(plugin.with_hooks(hooks), context)
        context.diagnostics.degraded += [p for p in descriptor.degraded if p not in context.diagnostics.degraded]

    def start(self) -> None:
        start, ready = self._descriptor.start, self._descriptor.ready
        if start is None:
            return
        self._daemon = self.sandbox.spawn(self._argv(start), env=self.runner.env, log=self._log)
        given = " ".join((*start, *self._descriptor.env.values()))
        listens = "port" in PLACEHOLDER.findall(given)
        deadline = time.monotonic() + _START_SECONDS
        while True:
            self._check_daemon()
            if self._run(ready, _START_SECONDS).returncode == 0 if ready else not listens or self._port_answers():
                return
            if time.monotonic() > deadline:
                raise TrialTimeoutError(f"not ready {_START_SECONDS:g} s after its start. {self._log_tail()}", "start")
            time.sleep(0.05)

    def drain(self, timeout: float) -> None:
        if self._descriptor.drain is None:
            super().drain(timeout)
            return self._check_daemon()
        deadline = time.monotonic() + self.wait_for_hooks(timeout)
        model = self.context.model
        while (left := deadline - time.monotonic()) > 0:
            self._check_daemon()
            asked = time.monotonic()
            done = self._run(self._descriptor.drain, max(left, 1.0))
            if done.returncode not in (0, _NOT_YET):
                raise TrialError(f"the drain command failed ({last_words(done)}).", "drain")
            if done.returncode == 0 and not (model and (model.in_flight or model.last_activity > asked)):
                return None
            time.sleep(0.1)
        raise TrialTimeoutError(f"the drain command still reported work after {timeout:g} s.", "drain")

    def stored(self) -> list[Row] | None:
        if (source := self._descriptor.list) is None:
            return None
        projects = self.sandbox.projects() or [DEFAULT_PROJECT]
        if not {"project", "project_name"}.intersection(PLACEHOLDER.findall(source.model_dump_json())):
            projects = projects[:1]
        return [row for project in projects for row in self._rows("list", source, project, {})]

    def search(self, question: Question, top_k: int) -> list[Row] | None:
        if (source := self._descriptor.search) is None:
            return None
        asked = {"query": question.text.replace("\0", " "), "top_k": top_k}
        return self._rows("search", source, question.project, asked)[:top_k]

    def injected(self, question: Question) -> list[Row]:
        rows = super().injected(question)
        self._check_daemon()  # Hooks often hide that their server is gone.
        return rows

    def _rows(self, what: str, source: RowSource, project: str, asked: dict[str, Any]) -> list[Row]:
        self.forget_probe()
        self._check_daemon()
        cwd = self.sandbox.project(project)
        values = {**self._values, **asked, "project": cwd, "project_name": project}
        env = {**self.runner.env, "CLAUDE_PROJECT_DIR": str(cwd)}
        argv = [fill(word, values) for word in source.command or ()]
        if source.tool:
            from membench_plugin.systems.descriptor_mcp import call_tool

            argv, env = (argv, env) if argv else self._own_server(source.server, env)
            arguments = _fill_arguments(source.arguments, values)
            blocks = call_tool(self.sandbox, argv, env, cwd, source.tool, arguments, source.timeout)
            return [row for block in blocks for row in parse_rows(block, source, one_row=True)]
        done = self.sandbox.run(argv, timeout=source.timeout, env=env, cwd=cwd)
        if done.returncode:
            raise TrialError(f"the {what} command failed ({last_words(done)}).", what)
        return parse_rows(done.stdout, source)

    def _own_server(self, name: str | None, env: dict[str, str]) -> tuple[list[str], dict[str, str]]:
        servers = mcp_servers(self.plugin.root)
        server = servers.get(name or next(iter(servers), "")) if name or len(servers) == 1 else None
        if not isinstance(server, dict) or "command" not in server:
            known = ", ".join(servers) or "none"
            raise TrialError(f'"server" must name an MCP server that has a command. The plugin has: {known}.', "mcp")
        variables = {**self.sandbox.env, **env}

        def expand(word: Any) -> str:
            named = re.compile(r"\$\{(\w+)(?::-([^}]*))?\}")
            return substitute(named.sub(lambda m: variables.get(m[1]) or m[2] or "", str(word)), variables)

        own = {key: expand(value) for key, value in server.get("env", {}).items()}
        return [expand(word) for word in (server["command"], *server.get("args", ()))], env | own

    def _filled(self, hook: Hook, env: dict[str, str]) -> Hook:
        def reference(match: re.Match[str]) -> str:
            # A shell reads the value from a variable, so it can never take it for code.
            name = "MEMBENCH_" + re.sub(r"\W", "_", match[1]).upper()
            env[name] = spell(self._values[match[1]])
            quoted = len(re.findall(r'(?<!\\)"', hook.command[: match.start()])) % 2
            return f"${{{name}}}" if quoted else f'"${{{name}}}"'

        changes: dict[str, Any] = {"url": fill(hook.url, self._values)}
        changes["headers"] = {name: fill(value, self._values) for name, value in hook.headers.items()}
        if hook.args is None:
            changes["command"] = PLACEHOLDER.sub(reference, hook.command)
        else:
            changes |= {"command": fill(hook.command, self._values), "args": tuple(self._argv(hook.args))}
        return hook.model_copy(update=changes)

    def _argv(self, words: Sequence[str]) -> list[str]:
        return [fill(word, self._values) for word in words]

    def _run(self, words: Sequence[str], timeout: float) -> "subprocess.CompletedProcess[str]":
        return self.sandbox.run(self._argv(words), timeout=timeout, env=self.runner.env)

    def _port_answers(self) -> bool:
        with socket.socket() as probe:
            probe.settimeout(1)
            return probe.connect_ex(("127.0.0.1", self._values["port"])) == 0

    def _check_daemon(self) -> None:
        # Status 0 is a launcher that has put its server in the background.
        if self._daemon and (status := self._daemon.poll()):
            raise TrialError(f"the start command died with exit status {status}. {self._log_tail()}".strip(), "start")

    def _log_tail(self) -> str:
        return one_line(self._log.read_bytes()[-400:].decode(errors="replace"), 400) if self._log.exists() else ""


def _fill_arguments(value: Any, values: Mapping[str, Any]) -> Any:
    """A placeholder on its own keeps its type, so that a tool gets `top_k` as a number."""
    if isinstance(value, dict):
        return {key: _fill_arguments(item, values) for key, item in value.items()}
    if isinstance(value, list):
        return [_fill_arguments(item, values) for item in value]
    if isinstance(value, str) and (alone := PLACEHOLDER.fullmatch(value)) and not isinstance(values[alone[1]], Path):
        return values[alone[1]]
    return fill(value, values) if isinstance(value, str) else value
