"""A described system's state in one trial: its hooks, plus the descriptor's commands."""

import re
import socket
import subprocess
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from membench_plugin.errors import TrialError, TrialTimeoutError
from membench_plugin.host.plugins.hooks import Hook, flatten
from membench_plugin.host.plugins.plugin import Plugin, mcp_servers
from membench_plugin.host.plugins.variables import plugin_data, plugin_variables, substitute
from membench_plugin.results.row import Row
from membench_plugin.scenario.schema import DEFAULT_PROJECT
from membench_plugin.systems.base import Question, TrialContext
from membench_plugin.systems.generic.descriptor.rows import parse_rows
from membench_plugin.systems.generic.descriptor.schema import PLACEHOLDER, Descriptor, RowSource, fill, spell
from membench_plugin.systems.support.hosted import Deployment, PluginMemory
from membench_plugin.systems.support.installation import last_words
from membench_plugin.systems.support.service import START_SECONDS, Service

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
        self.quiet_seconds, self.quiet_ignore = descriptor.quiet.seconds, descriptor.quiet.ignore
        env = {name: fill(text, self._values) for name, text in descriptor.env.items()}
        if "PATH" in env:  # The sandbox's own folder stays first, so that `claude` still leads to the gateway.
            env["PATH"] = f"{sandbox.bin}:{env['PATH']}:{sandbox.env['PATH']}"
        hooks = tuple(self._filled(hook, env) for hook in flatten(descriptor.hooks))
        self._env = {name: value for name, value in plugin_variables(plugin, sandbox).items() if name not in env}
        services = []
        if descriptor.start:
            argv = self._argv(descriptor.start)
            services.append(Service("the start command", sandbox, argv, self._env, self._is_ready, may_detach=True))
        super().__init__(Deployment(plugin.with_hooks(hooks), env, services), context)
        for part in descriptor.degraded:
            context.diagnostics.degrade(part)

    def drain(self, timeout: float) -> None:
        if self._descriptor.drain is None:
            return super().drain(timeout)
        deadline = time.monotonic() + self.host.wait_for_hooks(timeout)
        model = self.context.model
        while (left := deadline - time.monotonic()) > 0:
            self.require_services()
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

    def _rows(self, what: str, source: RowSource, project: str, asked: dict[str, Any]) -> list[Row]:
        self.forget_probe()
        self.require_services()
        cwd = self.sandbox.project(project)
        values = {**self._values, **asked, "project": cwd, "project_name": project}
        env = {**self._env, "CLAUDE_PROJECT_DIR": str(cwd)}
        argv = [fill(word, values) for word in source.command or ()]
        if source.tool:
            from membench_plugin.systems.generic.descriptor.mcp import call_tool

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
        return self.sandbox.run(self._argv(words), timeout=timeout, env=self._env)

    def _is_ready(self) -> bool:
        descriptor = self._descriptor
        if descriptor.ready:
            return self._run(descriptor.ready, START_SECONDS).returncode == 0
        if "port" not in PLACEHOLDER.findall(" ".join((*(descriptor.start or ()), *descriptor.env.values()))):
            return True
        with socket.socket() as probe:
            probe.settimeout(1)
            return probe.connect_ex(("127.0.0.1", self._values["port"])) == 0


def _fill_arguments(value: Any, values: Mapping[str, Any]) -> Any:
    """A placeholder on its own keeps its type, so that a tool gets `top_k` as a number."""
    if isinstance(value, dict):
        return {key: _fill_arguments(item, values) for key, item in value.items()}
    if isinstance(value, list):
        return [_fill_arguments(item, values) for item in value]
    if isinstance(value, str) and (alone := PLACEHOLDER.fullmatch(value)) and not isinstance(values[alone[1]], Path):
        return values[alone[1]]
    return fill(value, values) if isinstance(value, str) else value
