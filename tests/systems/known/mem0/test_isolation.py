import json
import os
import subprocess
import sys

import pytest

from tests.support import mem0_model
from tests.support.standin import StandIn

SCENARIO = """
id: deploy
turns: [{user: We deploy on Tuesdays.}, {user: Garble this one.}]
ground_truth: Deploys are on Tuesdays.
probe_query: Which day do we deploy?
expect: [Tuesday]
"""

# spaCy without its model, which makes Mem0 start a download.
SPACY = {
    "__init__.py": "from spacy import util\ndef load(*_, **__): raise OSError('no model')",
    "util.py": "def is_package(name): return False",
    "cli.py": "import pathlib\ndef download(name): pathlib.Path.home().joinpath('downloaded').touch()",
}


@pytest.mark.real
def test_a_run_uses_nothing_of_the_users_own_mem0_set_up(standin, tmp_path):
    standin.respond = lambda call: (
        "Prose." if "Garble" in mem0_model.latest_user_message(call) else mem0_model.respond(call)
    )
    home, site = tmp_path / "home", tmp_path / "site"
    home.mkdir()
    (site / "spacy").mkdir(parents=True)
    for name, source in SPACY.items():
        (site / "spacy" / name).write_text(source)
    (tmp_path / "deploy.yaml").write_text(SCENARIO)
    script = (
        "import sys; from membench_plugin.cli.main import main; status = main(sys.argv[1:]);"
        "import os; assert os.environ['MEM0_TELEMETRY'] == 'False'; sys.exit(status)"
    )
    words = ["run", "--suite", tmp_path / "deploy.yaml", "--model", "openai:stand-in", "--judge", "rules", "--json"]
    words += ["--system", "mem0", "--system", "mem0-raw", "--system", "kai-style"]

    with StandIn() as decoy:
        environment = {
            **os.environ,
            **standin.openai_env(),
            "HOME": str(home),
            "PYTHONPATH": str(site),
            "HF_ENDPOINT": decoy.url,
            "MEM0_TELEMETRY": "no",  # Off as well, in a spelling that shows whether membench set its own.
            "MEM0_DIR": str(home / "own-mem0"),
            "OPENROUTER_API_KEY": "the-users-key",
            "OPENROUTER_API_BASE": f"{decoy.url}/v1",
        }
        done = subprocess.run([sys.executable, "-c", script, *words], env=environment, capture_output=True, text=True)

    assert done.returncode == 0, done.stderr
    trials = {trial["system"]: trial for trial in json.loads(done.stdout)["trials"]}
    for trial in trials.values():
        assert trial["probes"][0]["views"]["injected"]["recall"] == 3
        assert "no entity boosts" in trial["diagnostics"]["degraded"]
    unparsable = {"unparsable extractor replies": 1}
    counts = {name: trial["diagnostics"]["counts"] for name, trial in trials.items()}
    assert counts == {"mem0": unparsable, "kai-style": unparsable, "mem0-raw": {}}
    assert decoy.calls == []
    assert [path.name for path in home.iterdir() if path.name != ".cache"] == []
    for noise in ("Warning", "spaCy", "Error parsing", "Traceback"):
        assert noise not in done.stderr
