"""The private copy of claude-smart, with its back end Reflexio."""

import os
from pathlib import Path

from membench_plugin.systems.daemons.copies import Installation, PinnedCopy
from membench_plugin.systems.daemons.toolchains import install_python_packages

PYTHON = "python/bin/python"
NO_TRAFFIC = {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    "ORT_DISABLE_TELEMETRY": "1",
    "ANONYMIZED_TELEMETRY": "False",
    "HF_HUB_OFFLINE": "1",
}
_MODULES = "litellm.litellm_core_utils.default_encoding, reflexio.server.api, claude_smart.hook, chromadb, onnxruntime"


def _build(installation: Installation) -> None:
    python = install_python_packages(installation, PLUGIN.pins, (3, 12))
    # Importing shows that it works, and compiles just the modules that each trial loads.
    home = installation.folder / "first-start"
    home.mkdir()
    (home / ".env").touch()
    bare = {"PATH": os.defpath, "HOME": str(home), "REFLEXIO_ENV_FILE": str(home / ".env"), **NO_TRAFFIC}
    installation.run([python, "-c", f"import {_MODULES}"], "its first start", bare)


PLUGIN = PinnedCopy("claude-smart", Path(__file__).with_name("pins") / "python.txt", (PYTHON,), _build)
