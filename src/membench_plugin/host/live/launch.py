"""The command line, variables and settings with which Claude Code starts a live session."""

import json
import os
import re
import shutil
import sys
import uuid
from pathlib import Path
from typing import Any

from membench_plugin import paths
from membench_plugin.errors import TrialError
from membench_plugin.files import write_atomically
from membench_plugin.host.live.agent import Agent
from membench_plugin.host.live.confinement import require_claude
from membench_plugin.host.live.reach import own_folder, reach_in
from membench_plugin.host.live.staging import stage
from membench_plugin.host.plugins.plugin import Plugin
from membench_plugin.host.sandbox import Sandbox
from membench_plugin.host.sandbox.snapshots import remove_tree
from membench_plugin.text import one_line

SERVER_START_SECONDS = 60

# Claude Code's other tools reach the network, other sessions or a later time, and its sandbox does not hold them.
_TOOLS = "Bash,Read,Edit,Write,Skill,Agent,ToolSearch"
_VARIABLES = {
    "ENABLE_TOOL_SEARCH": "true",  # The default, which some releases drop behind a gateway.
    "CLAUDE_CODE_DISABLE_BACKGROUND_TASKS": "1",  # A turn's end must be the end of its work.
    "CLAUDE_CODE_DISABLE_BUNDLED_SKILLS": "1",
    "CLAUDE_CODE_MAX_RETRIES": "4",
    "CLAUDE_CODE_MCP_STARTUP_WAIT_MS": f"{SERVER_START_SECONDS}000",
    "MCP_TIMEOUT": f"{SERVER_START_SECONDS}000",
}
_SYSTEMS_OWN = re.compile(r"(ANTHROPIC|OPENAI)_\w+|CLAUDE_CODE_(OAUTH_TOKEN|USE_\w+|DISABLE_AUTO_MEMORY)")
# Claude Code lets every command write here.
_SHARED_TMP = ("/tmp/claude", "/private/tmp/claude")
# The parts of membench's cache to which a trial's links lead.
_INSTALLED = ("copies", "dependencies", "described", "prepared", "models")
_MENTION = re.compile(r'(?<!\w)@(?:"([^"]+)"|(\S+))')
_INSTRUCTION_FILES = ("CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", ".claude/**")


class Launch:
    """One session's start. Making it prepares the sandbox's files."""

    def __init__(self, agent: Agent, plugin: Plugin | None, sandbox: Sandbox, project: Path) -> None:
        self.id = str(uuid.uuid4())
        self.project = project
        self._agent, self._sandbox, self._deployed = agent, sandbox, plugin
        self._claude = Path(require_claude())
        self._records = sandbox.config / "projects" / re.sub(r"[^A-Za-z0-9]", "-", str(project))
        self.transcript = self._records / f"{self.id}.jsonl"
        self._tmp = sandbox.root / "t"  # Short, since sockets are made in it.
        remove_tree(self._tmp)  # What an earlier session left there is no memory.
        for folder in (self._tmp, own_folder(sandbox), sandbox.config / "shell-snapshots"):
            folder.mkdir(exist_ok=True)
        self.env = {
            **_VARIABLES,
            "CLAUDE_CODE_TMPDIR": str(self._tmp),
            "CLAUDE_CODE_SHELL": shutil.which("bash") or "/bin/sh",
            **agent.access,
        }
        self._unset = [name for name in sandbox.env if _SYSTEMS_OWN.fullmatch(name) and name not in self.env]
        self.plugin = stage(plugin, sandbox, project, {**dict.fromkeys(self._unset), **self.env}) if plugin else None
        self.servers = self.plugin.servers if self.plugin else {}
        self.env |= {"CLAUDE_CODE_SHELL_PREFIX": str(self.plugin.prefix)} if self.plugin else {}

    def argv(self) -> list[str | Path]:
        settings, servers = (own_folder(self._sandbox) / name for name in ("settings.json", "servers.json"))
        write_atomically(settings, json.dumps(self._settings()))
        write_atomically(servers, json.dumps({"mcpServers": self.servers}))
        return [
            *("/usr/bin/env", *(word for name in self._unset for word in ("-u", name))),
            *(self._claude, "-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose"),
            *("--include-hook-events", "--session-id", self.id, "--model", self._agent.model),
            *("--max-turns", str(self._agent.max_turns), "--tools", _TOOLS, "--settings", settings),
            *("--permission-mode", "acceptEdits", "--permission-prompts", "none"),
            # Strict, or it would also start the servers of an .mcp.json above the trial, and an account's connectors.
            *("--mcp-config", servers, "--strict-mcp-config"),
            *(("--plugin-dir", self.plugin.folder) if self.plugin else ()),
        ]

    def require_no_outside_mention(self, prompt: str) -> None:
        """Claude Code attaches any file that a prompt names after "@", whatever its sandbox hides."""
        for quoted, bare in _MENTION.findall(prompt):
            name = re.sub(r"#.*", "", quoted or re.sub(r"\W+$", "", bare))
            path = self._sandbox.home / name[2:] if name.startswith("~/") else self.project / name
            if os.path.exists(path) and not path.resolve().is_relative_to(self.project):
                message = f'"@{one_line(name, 80)}" in a prompt would show the model a file outside the repository.'
                raise TrialError(f'{message} Remove the "@".', "task")

    def _settings(self) -> dict[str, Any]:
        config, hidden, systems = self._sandbox.config, self._hidden(), self._systems_places()
        # The shell's grep and find are Claude Code's own binary.
        needed = (self._claude, config / "shell-snapshots", config / "session-env", self._records / self.id)
        memory = (self._records / "memory",) if self._agent.auto_memory else ()
        layers = reach_in(self._sandbox, hidden, (*systems, *needed, *memory)).layers()
        # Claude Code's Read tool is outside the sandbox. It may read what is allowed below, and a project's records.
        unread = [entry for entry in config.glob("projects/*/*") if entry.name != "memory"]
        unread += [place for place, readable in layers if not readable and not set(systems).isdisjoint(place.parents)]
        has_skills = self.plugin and self.plugin.instructions()  # Their commands are the agent's.
        return {
            "autoMemoryEnabled": self._agent.auto_memory,
            "claudeMdExcludes": [str(up / name) for up in self._sandbox.root.parents for name in _INSTRUCTION_FILES],
            "permissions": {
                "allow": [
                    *("Bash", "Skill", "Agent"),
                    *(f"Read(/{place}/**)" for place in systems),
                    *("mcp__" + re.sub(r"[^A-Za-z0-9_-]", "_", name) for name in self.servers),
                ],
                "deny": [f"Read(/{entry}{'/**' if entry.is_dir() else ''})" for entry in unread],
            },
            "sandbox": {
                "enabled": True,
                "failIfUnavailable": True,
                "allowUnsandboxedCommands": False,
                "network": {"allowedDomains": []},
                "filesystem": {
                    "denyRead": [str(place) for place, readable in layers if not readable],
                    "allowRead": [str(place) for place, readable in layers if readable],
                    "allowWrite": [str(place) for place in self._stores()] if has_skills else [],
                    "denyWrite": [place for place in _SHARED_TMP if sys.platform == "darwin" or os.path.exists(place)],
                },
            },
        }

    def _hidden(self) -> list[Path]:
        """An author's tasks can lie in their plugin's folder, and so in the trial's copy of it."""
        hidden = [place.resolve() for place in (*self._agent.hidden, paths.bundled("scenarios"))]
        if self._deployed and (original := self._deployed.original):
            copy = self._deployed.root
            hidden += [copy / place.relative_to(original) for place in hidden if original in place.parents]
        return hidden

    def _systems_places(self) -> list[Path]:
        """Its code, the programs that were installed for it, and what it stores."""
        if not self.plugin:
            return []
        config = self._sandbox.config
        installed = (paths.cache_dir() / name for name in _INSTALLED)
        places = (config / "plugins", config / "skills", *installed, *self.plugin.places, *self._stores())
        return [place.resolve() for place in places]

    def _stores(self) -> list[Path]:
        """The folders that have been made in the trial's home."""
        made = [entry for entry in self._sandbox.home.iterdir() if entry.is_dir() and not entry.is_symlink()]
        return [entry for entry in made if entry != self._sandbox.config]
