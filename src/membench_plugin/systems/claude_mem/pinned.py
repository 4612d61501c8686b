"""The private copies of claude-mem and of the Chroma server that it searches with."""

import os
from pathlib import Path

from membench_plugin.systems.daemons.copies import Installation, PinnedCopy
from membench_plugin.systems.daemons.toolchains import install_node_packages, install_python_packages

OLDEST_NODE = (20, 12)
PLUGIN_FOLDER = "node_modules/claude-mem/plugin"
BUN = "node_modules/@oven/bun-*/bin/bun"
CHROMA_SERVER = "python/bin/chroma-mcp"
_PINS = Path(__file__).with_name("pins")


def _build_plugin(installation: Installation) -> None:
    install_node_packages(installation, PLUGIN.lines(), OLDEST_NODE)


def _build_chroma(installation: Installation) -> None:
    python = install_python_packages(installation, CHROMA.pins, (3, 11))
    # Importing shows that it works, and compiles just the modules that each trial loads.
    bare = {"PATH": os.defpath, "HOME": str(installation.folder), "ANONYMIZED_TELEMETRY": "False"}
    imports = "import chroma_mcp, onnxruntime, tokenizers"
    installation.run([python, "-c", imports], "its first start", bare | {"ORT_DISABLE_TELEMETRY": "1"})


PLUGIN = PinnedCopy("claude-mem", _PINS / "npm.txt", (f"{PLUGIN_FOLDER}/hooks/hooks.json", BUN), _build_plugin)
CHROMA = PinnedCopy("chroma-mcp", _PINS / "chroma.txt", ("python/bin/python", CHROMA_SERVER), _build_chroma)
