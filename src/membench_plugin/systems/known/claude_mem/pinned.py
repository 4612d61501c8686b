"""The private copies of claude-mem and of the Chroma server that it searches with."""

from pathlib import Path

from membench_plugin.systems.support.installation import Installer, Pins
from membench_plugin.systems.support.toolchains import install_node_packages, install_python_packages

OLDEST_NODE = (20, 12)
PLUGIN_FOLDER = "node_modules/claude-mem/plugin"
BUN = "node_modules/@oven/bun-*/bin/bun"
CHROMA_SERVER = "python/bin/chroma-mcp"
_PINS = Path(__file__).with_name("pins")


def _build_plugin(installer: Installer) -> None:
    install_node_packages(installer, PLUGIN.lines(), OLDEST_NODE)


def _build_chroma(installer: Installer) -> None:
    python = install_python_packages(installer, CHROMA.file, (3, 11))
    # Importing shows that it works, and compiles just the modules that each trial loads.
    imports = "import chroma_mcp, onnxruntime, tokenizers"
    installer.run([python, "-c", imports], "its first start")


PLUGIN = Pins("claude-mem", _PINS / "npm.txt", (f"{PLUGIN_FOLDER}/hooks/hooks.json", BUN), _build_plugin)
CHROMA = Pins("chroma-mcp", _PINS / "chroma.txt", ("python/bin/python", CHROMA_SERVER), _build_chroma)
