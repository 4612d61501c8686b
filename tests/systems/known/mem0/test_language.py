"""`membench setup mem0`, in a cache of its own: spaCy would slow every other test of Mem0."""

import json
import subprocess
import sys

import pytest

from membench_plugin import paths
from membench_plugin.systems.known.mem0 import language
from tests.support.programs import REPO, missing

pytestmark = pytest.mark.real


# In a process of its own, since Mem0 looks for spaCy only once.
SCRIPT = """
import json, pathlib, sys, pytest
from membench_plugin.systems.base import Question
from membench_plugin.systems.known.mem0 import Mem0System, boosts
from tests.support import mem0_model
from tests.support.standin import StandIn
from tests.systems.known.mem0.trials import gateway_to, session, trial

def found(gateway, **where):
    with trial(Mem0System(), gateway, **where) as (memory, context):
        if "restore_from" not in where:
            memory.replay(session("Odile Marchand deploys on Tuesdays.", "Lunch is at noon."))
            context.sandbox.snapshot({})
        (best,) = memory.search(Question("When does Odile Marchand deploy?"), 1)
        return context.diagnostics.settings["entity boosts"], best.score

store = pathlib.Path(sys.argv[1])
with StandIn(mem0_model.respond) as standin, gateway_to(standin, pytest.MonkeyPatch()) as gateway:
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(boosts, "has_entities", lambda: False)
        before = found(gateway, store=store)
    print(json.dumps([before, found(gateway, restore_from=store), found(gateway)]))
"""


def test_with_spacy_set_up_new_stores_get_entity_boosts_and_old_ones_stay_as_they_were(tmp_path, monkeypatch):
    monkeypatch.setenv("MEMBENCH_CACHE", str(paths.cache_dir() / "with-spacy"))
    if not language.SPACY.installation.is_installed():
        missing("spaCy")
    printed = subprocess.check_output([sys.executable, "-c", SCRIPT, tmp_path / "store"], cwd=REPO)
    before, restored, boosted = json.loads(printed)
    assert (before[0], restored, boosted[0]) == ("off", before, "on")
    assert boosted[1] != before[1]


def test_a_part_that_cannot_be_had_is_named_with_its_cause_and_is_no_failure(membench, tmp_path, monkeypatch, standin):
    (tmp_path / "models").symlink_to(paths.cache_dir() / "models")
    variables = {"MEMBENCH_CACHE": tmp_path, "HF_ENDPOINT": standin.url, "UV_DEFAULT_INDEX": "http://127.0.0.1:1"}
    for name, value in (variables | {"UV_HTTP_RETRIES": 0, "UV_NO_CACHE": 1, "UV_NO_CONFIG": 1}).items():
        monkeypatch.setenv(name, str(value))
    for name in ("UV_INDEX", "UV_EXTRA_INDEX_URL", "UV_FIND_LINKS"):
        monkeypatch.delenv(name, raising=False)
    done = membench("setup", "mem0")
    assert done.returncode == 0
    for words in ("mem0 is ready", "no entity boosts", "The registry cannot be reached", "no BM25"):
        assert words in " ".join(done.stdout.split())
