import json
import subprocess

import pytest

from membench_plugin.errors import InputError
from membench_plugin.host.plugins.installed import find_installed, installs
from membench_plugin.host.plugins.plugin import Plugin, load_plugin
from tests.support.recording_plugin import command, write_plugin


def table(event, *hooks):
    return {event: [{"hooks": list(hooks)}]}


def test_hooks_come_from_the_default_file_and_the_manifest(tmp_path):
    declared = ["./hooks/hooks.json", "./more.json", table("Stop", command("inline"))]
    folder = write_plugin(tmp_path / "p", {"Stop": [command("default")]}, hooks=declared)
    (folder / "more.json").write_text(json.dumps({"hooks": table("Stop", command("more", timeout=5))}))
    hooks = {hook.command: hook.timeout for hook in load_plugin(folder).hooks}
    assert hooks == {"default": None, "more": 5, "inline": None} and len(load_plugin(folder).hooks) == 3


def test_what_cannot_be_replayed_is_named(tmp_path):
    hooks = {
        "Stop": [{"type": kind, "prompt": "x"} for kind in ("prompt", "agent", "mcp_tool")],
        "PostToolUse": [{"type": "http", "url": "https://memory.example/hook"}],
        "SubagentStop": [command("true")],
    }
    folder = write_plugin(tmp_path / "p", hooks, mcpServers={"m": {"command": "x"}})
    (folder / "skills").mkdir()
    plugin = load_plugin(folder)
    assert plugin.hooks == ()
    for part in ("type prompt", "type agent", "type mcp_tool", "another machine", "SubagentStop", "MCP", "skills"):
        assert sum(part in entry for entry in plugin.unreplayed) == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_hooks_file_that_claude_code_cannot_decode_is_refused_with_the_cause(tmp_path, encoding):
    folder = write_plugin(tmp_path / "p", {"Stop": [command("echo é", **{"async": True})]})
    before, path = load_plugin(folder), folder / "hooks" / "hooks.json"
    path.write_text(path.read_text(), newline="\r\n")
    assert load_plugin(folder) == before and before.hooks[0].in_background
    path.write_text(path.read_text(), encoding=encoding)
    with pytest.raises(InputError, match="without a byte-order mark"):
        load_plugin(folder)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"hooks":\n {"Stop": [,]}}', r"hooks.json:2: not valid JSON"),
        ('{"hooks": {"Stop": [{"hooks": [\n{"type": "command"}]}]}}', r'hooks.json:2: .*needs "command"'),
        ('{"hooks": {"Stop": [\n\n{"command": "x"}]}}', r'hooks.json:3: .*"hooks" is missing'),
        ("[]", "hooks.json:1: "),
    ],
)
def test_a_bad_hooks_file_is_named_with_its_line(tmp_path, text, message):
    folder = write_plugin(tmp_path / "p", {})
    (folder / "hooks" / "hooks.json").write_text(text)
    with pytest.raises(InputError, match=message):
        load_plugin(folder)


def test_a_folder_above_a_plugin_points_to_it(tmp_path):
    write_plugin(tmp_path / "plugins" / "inner", {})
    with pytest.raises(InputError, match=r"not a plugin.*Did you mean .*inner"):
        load_plugin(tmp_path)


def test_a_plugin_can_be_built_from_hooks(tmp_path):
    events = table("Stop", command("x"))
    assert Plugin.from_hooks("p", "1", tmp_path, events).hooks[0].event == "Stop"
    assert Plugin.from_hooks("p", "1", tmp_path, {"hooks": events}) == Plugin.from_hooks("p", "1", tmp_path, events)


@pytest.mark.real
def test_installed_plugins_are_found_where_claude_code_runs_them(tmp_path, claude_code, monkeypatch):
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(claude_code.config))
    assert list(installs()) == [] and find_installed("memo") is None
    repository = write_plugin(tmp_path / "repository" / "memo", {"Stop": [command("true")]})
    for step in (["init", "-q"], ["add", "."], ["-c", "user.name=t", "-c", "user.email=t@t", "commit", "-qm", "t"]):
        subprocess.run(["git", *step], cwd=repository, check=True)
    write_plugin(tmp_path / "local" / "memo", {"Stop": [command("true")]})
    for name, source in {"local": "./memo", "cloned": {"source": "url", "url": repository.as_uri()}}.items():
        listing = tmp_path / name / ".claude-plugin" / "marketplace.json"
        listing.parent.mkdir(parents=True)
        plugins = [{"name": "memo", "source": source}]
        listing.write_text(json.dumps({"name": name, "owner": {"name": "t"}, "plugins": plugins}))
        assert claude_code.run("plugin", "marketplace", "add", tmp_path / name).returncode == 0
        assert claude_code.run("plugin", "install", f"memo@{name}").returncode == 0
    listed = json.loads(claude_code.run("plugin", "list", "--json").stdout)
    roots = {p["id"]: p.get("readFromFolder") or p["installPath"] for p in listed if p["id"].startswith("memo@")}
    assert {key: str(find_installed(key).root) for key in roots} == roots and len(roots) == 2
    with pytest.raises(InputError, match="Several installed plugins"):
        find_installed("memo")
    claude_code.run("plugin", "disable", "memo@local")
    assert find_installed("Memo").marketplace == "cloned"
