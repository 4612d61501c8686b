"""Making and resetting a task's repository, its diff, and the checks that run in it."""

import os

import pytest

from membench_plugin.host.live.checks import run_check
from membench_plugin.host.live.record import LiveSession
from membench_plugin.host.live.repositories import Repositories
from membench_plugin.host.sandbox import Sandbox
from membench_plugin.results.trial import Usage
from membench_plugin.scenario.schema import Session, ToolCall, Turn
from tests.host.live.stage import put

TREE = {"app.py": b"one\ntwo\n", "bin/run": b"#!/bin/sh\necho ran\n", ".gitignore": b"*.log\n"}


@pytest.fixture
def sandbox():
    with Sandbox.create() as sandbox:
        yield sandbox


@pytest.fixture
def repositories(sandbox):
    return Repositories(sandbox, {"shop": TREE, "empty": {}})


def shell(sandbox, command):
    done = sandbox.run(["sh", "-ec", command], cwd=sandbox.project("shop"), timeout=60)
    assert done.returncode == 0, done.stderr
    return done.stdout


def session_with(*calls, answer="Done."):
    calls = tuple(ToolCall(name=name, input=given) for name, given in calls)
    session = Session(project="shop", turns=(Turn(user="Do it.", tools=calls, assistant=answer),))
    return LiveSession(session, calls, (), Usage(), 0.0)


def test_a_reset_leaves_no_trace_in_files_or_history(sandbox, repositories):
    state = "git log --all --format='%H %s'; git status --short --ignored; git stash list; git branch; git tag; bin/run"
    before, folder = shell(sandbox, state), sandbox.project("shop").stat()
    shell(sandbox, "git checkout -qb LESSON; echo LESSON > app.py; git commit -qam LESSON; git tag LESSON")
    shell(sandbox, "echo LESSON | tee a.log app.py CLAUDE.md; git stash -q; mkdir -p d/e; chmod 500 d; rm -r bin")
    repositories.reset()
    assert shell(sandbox, state) == before and before.endswith("Initial import\n* main\nran\n")
    assert "LESSON" not in shell(
        sandbox, "git cat-file --batch-all-objects --batch | tr -cd A-Z; grep -r LESSON . || :"
    )
    assert os.path.samestat(folder, sandbox.project("shop").stat()) and not repositories.diff("shop")


def test_what_a_plugin_keeps_in_the_project_stays_and_what_the_agent_wrote_goes(sandbox, repositories):
    project = sandbox.project("shop")
    names = (".remember/now.md", ".remember/handoff.md", "CLAUDE.local.md", "CLAUDE.md", ".notes/a", ".env", "new.py")
    put(project, dict.fromkeys((*names, ".gitignore", ".pytest_cache/ids"), "lesson"))
    taught = session_with(
        ("Write", {"file_path": str(project / "CLAUDE.md")}),
        ("Write", {"file_path": str(project / ".remember/handoff.md")}),
        ("Bash", {"command": "cat .remember/now.md 2>/dev/null; echo lesson >> ./.notes/a; cp x .env"}),
    )
    repositories.reset([taught])
    assert set(os.listdir(project)) == {".git", ".gitignore", "app.py", "bin", ".remember", "CLAUDE.local.md"}
    assert (project / ".remember/handoff.md").exists() and not repositories.diff("shop")
    assert run_check("test -f app.py && ! grep -r lesson .", repositories, taught).passed


def test_the_diff_has_commits_and_new_files_and_follows_no_link(sandbox, repositories, tmp_path):
    put(tmp_path, {"secret": "DECOY"})
    shell(sandbox, "printf 'one\\n2' > app.py; git commit -qam change; rm bin/run; : > empty; printf '\\0' > blob")
    shell(sandbox, f"ln -s {tmp_path}/secret file; ln -s {tmp_path} folder; mkfifo pipe; mkdir __pycache__")
    put(sandbox.project("shop"), {"__pycache__/app.pyc": "compiled"})
    diff = repositories.diff("shop")
    assert "--- a/app.py\n+++ b/app.py\n@@ -1,2 +1,2 @@\n one\n-two\n+2\n" in diff
    assert all(part in diff for part in ("--- a/bin/run\n+++ /dev/null", "+++ b/empty", "b/blob differ", "+a link to"))
    assert "DECOY" not in diff and "pycache" not in diff


def test_a_check_sees_the_commands_the_answer_and_the_diff_and_changes_nothing(sandbox, repositories):
    shell(sandbox, "mkfifo pipe; echo three >> app.py")
    played = session_with(("Bash", {"command": "make test"}), ("Bash", {"command": "ls"}), answer="$(touch x) É")
    command = 'cat "$COMMANDS" "$ANSWER"; tail -1 "$DIFF"; git log --format=%s; rm app.py'
    outcome = run_check(command, repositories, played)
    assert (outcome.passed, outcome.output) == (True, "make test\nls\n$(touch x) É+three\nInitial import")
    original = sandbox.project("shop") / "app.py"
    outcome = run_check(f"rm {original}; cat app.py; echo no >&2; exit 3", repositories, played)
    assert not outcome.passed and outcome.output.endswith("one\ntwo\nthree\nno") and original.exists()


def test_a_check_that_never_ends_fails(repositories):
    outcome = run_check("sleep 600 & sleep 600", repositories, session_with(), timeout=0.3)
    assert not outcome.passed and "did not finish" in outcome.output
