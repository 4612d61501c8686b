"""Drives the real Claude Code binary against a stand-in model."""

import json
import os
import subprocess
from contextlib import contextmanager

from tests.support.programs import tool

QUIET = dict.fromkeys(
    [
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC",
        "DISABLE_TELEMETRY",
        "DISABLE_AUTOUPDATER",
        "DISABLE_ERROR_REPORTING",
    ],
    "1",
)


class ClaudeCode:
    """One installation, with an empty home and configuration below `root`."""

    def __init__(self, root, standin):
        self.binary = tool("claude")
        self.home = root / "home"
        self.config = self.home / ".claude"
        self.config.mkdir(parents=True, exist_ok=True)
        self.env = {
            **os.environ,
            **QUIET,
            **standin.anthropic_env(),
            "HOME": str(self.home),
            "CLAUDE_CONFIG_DIR": str(self.config),
            "PATH": f"{self.binary.parent}{os.pathsep}{os.environ['PATH']}",
        }

    def run(self, *words, cwd=None):
        return subprocess.run(
            [self.binary, *words],
            env=self.env,
            cwd=cwd or self.home,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=120,
        )

    @contextmanager
    def session(self, cwd, *words):
        """Yields `send(prompt)`, which waits for the turn and returns its output records."""
        streams = ["-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose"]
        with subprocess.Popen(
            [self.binary, *streams, *words],
            env=self.env,
            cwd=cwd,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        ) as process:

            def send(prompt):
                line = json.dumps({"type": "user", "message": {"role": "user", "content": prompt}})
                process.stdin.write(line.encode() + b"\n")
                process.stdin.flush()
                records = []
                for raw in process.stdout:
                    records.append(json.loads(raw))
                    if records[-1]["type"] == "result":
                        return records
                raise AssertionError(f"Claude Code ended during the turn: {records}")

            try:
                yield send
                process.communicate(timeout=60)
            finally:
                process.kill()
