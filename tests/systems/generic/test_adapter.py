import json
import shutil
import subprocess
import sys
import textwrap
import venv
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from membench_plugin.errors import InputError, TrialError, TrialTimeoutError
from membench_plugin.results.row import Row
from membench_plugin.systems.base import Question, Switch
from membench_plugin.systems.generic.adapter import AdapterSystem, process
from membench_plugin.systems.generic.adapter.memory import read_rows
from tests.support.programs import REPO
from tests.support.standin import Answer
from tests.systems.known.mem0.trials import gateway_to, session, texts, trial

EXAMPLE = f"{REPO / 'examples' / 'adapter' / 'word_memory.py'}:WordMemory"
WHEN = Question("Which day do we deploy?")
PLAIN = """\
import asyncio, json, os, pathlib, signal, sys, time, urllib.request
class Plain:
    def __init__(self, folder, options):
        self.file, self.options, self.faults = pathlib.Path(folder, "seen"), options, []
    def replay(self, session):
        pass
    def search(self, question, top_k):
        return []
class Mine(Plain):
"""
FIRST_LINE = PLAIN.count("\n") + 1
ASKS_THE_MODEL = """
    needs_model = True
    def replay(self, session):
        body = {"model": "any", "messages": [{"role": "user", "content": session["turns"][0]["user"]}]}
        headers = {"Authorization": "Bearer " + os.environ["OPENAI_API_KEY"], "Content-Type": "application/json"}
        url = os.environ["OPENAI_BASE_URL"] + "/chat/completions"
        reply = json.load(urllib.request.urlopen(urllib.request.Request(url, json.dumps(body).encode(), headers)))
        self.file.write_text(reply["choices"][0]["message"]["content"])
    def stored(self):
        return [self.file.read_text(), json.dumps(dict(os.environ))]
    """


@pytest.fixture
def adapter(tmp_path):
    """A system from the body of a class."""

    def build(body):
        (tmp_path / "mine.py").write_text(PLAIN + textwrap.indent(textwrap.dedent(body).strip("\n"), "    "))
        return AdapterSystem(f"{tmp_path / 'mine.py'}:Mine")

    return build


def test_the_example_declares_itself_and_obeys_its_switches(tmp_path):
    system = AdapterSystem(EXAMPLE)
    assert (system.name, system.version(), system.needs_model) == ("word-memory", "1.0", False)
    assert system.switches[1] == Switch("rarity", True, "rare words count more", off=False, retrieval_only=True)

    said = session("We deploy on Tuesdays. Is that clear?", "My cat is Miso.")
    with trial(system, store=tmp_path / "store") as (memory, context):
        memory.replay(said)
        memory.drain(60)
        context.sandbox.snapshot({})
        assert len(memory.stored()) == 4
        assert memory.injected(WHEN) is None
    with trial(AdapterSystem(EXAMPLE, None, {"rarity": False}), restore_from=tmp_path / "store") as (memory, _):
        assert memory.search(WHEN, 5) == [Row("We deploy on Tuesdays.", "user", 2.0, ("t1",))]


def test_a_module_runs_from_the_command_line_in_an_environment_without_membench(tmp_path, monkeypatch, membench):
    venv.create(tmp_path / "env", symlinks=True)
    python = tmp_path / "env" / "bin" / "python"
    assert subprocess.run([python, "-I", "-c", "import membench_plugin"], capture_output=True).returncode == 1
    [site] = (tmp_path / "env").glob("lib/*/site-packages")
    shutil.copy(EXAMPLE.rpartition(":")[0], site)
    # One of the worker's neighbours has this name too.
    (tmp_path / "memory.py").write_text("from word_memory import WordMemory\n")
    monkeypatch.chdir(tmp_path)

    done = membench("run", "--system", f"memory:WordMemory={python}", "--quick", "--model", "none", "--json")

    assert done.returncode == 0, done.stderr
    trials = [trial for trial in json.loads(done.stdout)["trials"] if trial["system"] == "word-memory"]
    assert {trial["status"] for trial in trials} == {"ok"}
    assert any(trial["probes"][0]["views"]["injected"]["recall"] == 3 for trial in trials)
    assert not (tmp_path / "__pycache__").exists()
    with pytest.raises(InputError, match=r"No module named 'word_memory'.*name another Python"):
        AdapterSystem("memory:WordMemory")


def test_the_example_runs_under_the_oldest_python_at_hand():
    found = [*sorted(Path.home().glob(".pyenv/versions/3.9*/bin/python")), Path("/usr/bin/python3")]
    others = [path for path in found if path.exists() and path.resolve() != Path(sys.executable).resolve()]
    if not others:
        pytest.skip("this machine has no second Python")
    with trial(AdapterSystem(EXAMPLE, others[0])) as (memory, _):
        memory.replay(session("We deploy on Tuesdays, in 東京."))
        memory.drain(60)
        assert texts(memory.search(WHEN, 1)) == ["We deploy on Tuesdays, in 東京."]


def test_it_gets_plain_data_of_any_size_and_may_print_what_it_likes(adapter, capfd):
    system = adapter("""
        print("at import")
        def replay(self, session):
            print('{"result": "forged"}'); os.write(1, b"\\xff" * 200000); print("noise", file=sys.stderr)
            self.session = session
            self.faults.append("one reply was garbled")
            return object()
        def search(self, question, top_k):
            return (json.dumps(value) for value in (self.session, question, top_k, sys.stdin.read()))
    """)
    tool = {"name": "Bash", "input": {"command": "ls"}, "output": "x\n" * 1_000_000}
    with trial(system) as (memory, context):
        memory.replay(session({"user": "Hello.", "tools": [tool]}, project="shop", at="2026-03-02"))
        given, question, top_k, typed = map(json.loads, texts(memory.search(Question("Why?", "shop"), 7)))
        assert memory.stored() is None
        folder = str(context.sandbox.project("shop"))

    assert (given["project"], given["at"], given["directory"]) == ("shop", "2026-03-02T00:00:00Z", folder)
    assert given["turns"][0]["tools"][0]["output"] == tool["output"]
    assert (question, top_k, typed) == ({"text": "Why?", "project": "shop", "at": None, "directory": folder}, 7, "")
    assert context.diagnostics.faults == ["one reply was garbled"]
    assert (system.name, system.version()[:7]) == ("Mine", "source ")
    assert capfd.readouterr() == ("", "")


def test_it_reaches_the_model_through_the_gateway_and_that_wait_is_not_its_own(adapter, standin, monkeypatch):
    monkeypatch.setenv("MY_SERVICE_TOKEN", "the-users-secret")
    standin.respond, standin.delay = lambda call: f"Noted: {call.last_user}", 3.2
    system = adapter(ASKS_THE_MODEL + "timeout = 3")
    with gateway_to(standin, monkeypatch) as gateway, trial(system, gateway) as (memory, context):
        memory.replay(session("Tuesdays."))
        kept, environment = texts(memory.stored())
        assert context.model.usage.calls == 1

    assert kept == "Noted: Tuesdays."
    assert json.loads(environment)["HOME"] == str(context.sandbox.home)
    assert "the-users-secret" not in environment
    assert "stand-in-key" not in environment


def test_an_outage_is_blamed_on_the_provider(adapter, standin, monkeypatch):
    standin.respond = lambda call: Answer(status=400, text="no such model")
    with gateway_to(standin, monkeypatch) as gateway, trial(adapter(ASKS_THE_MODEL), gateway) as (memory, _):
        with pytest.raises(TrialError, match="no such model") as raised:
            memory.replay(session("Tuesdays."))
        assert not raised.value.kind.startswith("adapter")


def test_drain_waits_for_tasks_that_an_async_adapter_left_running(adapter):
    system = adapter("""
        async def write(self, text):
            await asyncio.sleep(0.1)
            self.file.write_text(text)
        async def replay(self, session):
            self.task = asyncio.create_task(self.write(session["turns"][0]["user"]))
        async def stored(self):
            return [self.file.read_text()]
    """)
    with trial(system) as (memory, _):
        memory.replay(session("Tuesdays."))
        memory.drain(60)
        assert texts(memory.stored()) == ["Tuesdays."]


@pytest.mark.parametrize(("declared", "second"), [("", "Two?"), ("injected_writes = False", "One?Two?")])
def test_one_probe_does_not_feed_the_next_unless_it_claims_not_to_write(adapter, declared, second):
    system = adapter(f"""
        {declared}
        def injected(self, question):
            with self.file.open("a") as file:
                file.write(question["text"])
            return [self.file.read_text()]
    """)
    with trial(system) as (memory, context):
        context.sandbox.snapshot({})
        assert texts(memory.injected(Question("One?"))) == ["One?"]
        assert texts(memory.injected(Question("Two?"))) == [second]


@pytest.mark.parametrize(
    ("statement", "kind", "message"),
    [
        ("json.loads('')", "adapter-exception", rf"search\(\) failed at .*mine.py:{FIRST_LINE + 1}: JSONDecodeError"),
        ("sys.exit(3)", "adapter-exception", "SystemExit: 3"),
        ("return [object()]", "adapter-exception", "object, which is not plain data"),
        ("pass", "adapter-reply", r"search\(\) returned None. Return a list"),
        ("return [{'memory': 'x'}]", "adapter-reply", "bad row 1: .*`text`"),
        ("print('last words'); os._exit(7)", "adapter-crash", r"exited with status 7 in search\(\).*last words"),
        ("os.kill(os.getpid(), signal.SIGSEGV)", "adapter-crash", rf"Segmentation.*mine.py:{FIRST_LINE + 1}"),
        ("os._exit(7) if os.fork() else time.sleep(600)", "adapter-crash", "exited with status 7"),
        ("while True: print('x' * 10000); time.sleep(0.001)", "adapter-flood", "printed more than 1 MB"),
        ("return ['x' * 2000000]", "adapter-flood", "returned more than 1 MB"),
    ],
)
def test_a_failure_names_its_cause(adapter, monkeypatch, statement, kind, message):
    monkeypatch.setattr(process, "MAX_LOG_BYTES", 2**20)
    monkeypatch.setattr(process, "MAX_REPLY_BYTES", 2**20)
    with trial(adapter(f"def search(self, question, top_k):\n    {statement}")) as (memory, _):
        with pytest.raises(TrialError, match=message) as raised:
            memory.search(WHEN, 5)
        assert raised.value.kind == kind


def test_a_hang_is_a_timeout_that_says_where_and_leaves_no_process(adapter):
    system = adapter("""
        def drain(self):
            signal.signal(signal.SIGTERM, signal.SIG_IGN); time.sleep(600)
        def stored(self):
            return [str(os.getpid())]
    """)
    with trial(system) as (memory, _):
        pid = int(memory.stored()[0].text)
        with pytest.raises(TrialTimeoutError, match=rf"1.5 s. It was at .*mine.py:{FIRST_LINE + 1}.*--drain-timeout"):
            memory.drain(1.5)
    assert not psutil.pid_exists(pid)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("import not_installed", rf"its import failed at .*mine.py:{FIRST_LINE}: ModuleNotFoundError"),
        ("def broken(:", rf"mine.py:{FIRST_LINE}: SyntaxError"),
        ("search = None", "needs a `replay` method, and `search` or `injected`"),
        ("switches = [{'name': 'gate', 'default': True, 'of': False}]", r"unknown field `of` - at `switches\[0\]`"),
        ("switches = [{'name': 'gate', 'default': True, 'off': 'no'}]", "another value of the default's type"),
        ("name = '../up'", "at `name`"),
    ],
)
def test_a_bad_class_is_refused_before_any_trial(adapter, body, message):
    with pytest.raises(InputError, match=message):
        adapter(body)


@pytest.mark.parametrize(
    ("target", "python", "message"),
    [
        ("absent.py:Mine", None, "absent.py: no such file"),
        ("not a module:Mine", None, "names no adapter"),
        (EXAMPLE + "Typo", None, "has no attribute 'WordMemoryTypo'"),
        (EXAMPLE, Path("/absent/python"), "/absent/python: no such program"),
        (EXAMPLE, Path(shutil.which("false")), "exited with status 1"),
    ],
    ids=["file", "spelling", "class", "interpreter", "no-python"],
)
def test_a_bad_target_is_refused(target, python, message):
    with pytest.raises(InputError, match=message):
        AdapterSystem(target, python)


scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=5)
fields = st.dictionaries(st.sampled_from([*Row.__struct_fields__, "other"]), scalars | st.lists(scalars, max_size=2))


@given(st.lists(scalars | fields.map(lambda row: {"text": "\ud800", **row}), max_size=2))
def test_whatever_is_returned_is_refused_or_can_be_recorded(returned):
    rows = []
    with suppress(ValueError):
        rows = read_rows(returned)
        assert len(rows) == len(returned)
    for row in rows:
        assert json.dumps([row.text, row.kind, row.score, row.source], ensure_ascii=False, allow_nan=False).encode()
