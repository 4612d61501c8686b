"""What a sandbox is given, tried with the real Claude Code binary on both sides of the gateway."""

import json
import subprocess

import anthropic
import openai
import pytest

from membench_plugin.models.adaptations import Adaptation
from membench_plugin.models.gateway import Gateway

SCHEMA = {"type": "object", "properties": {"day": {"type": "string"}}, "required": ["day"]}


def run_claude(folder, *words, env=None):
    return subprocess.run(
        [folder / "claude", *words], env=env or {}, cwd=folder, input="", capture_output=True, text=True, timeout=120
    )


@pytest.mark.real
def test_a_sandboxs_claude_is_answered_by_the_users_claude_even_with_no_environment(connect, standin, tmp_path):
    folder = tmp_path / "it's a $(folder)"
    standin.respond = lambda call: {"day": "Tuesday"} if call.structured_tool else "Plain."
    with Gateway(connect("claude")) as gateway, gateway.lease() as access:
        access.equip(folder)
        plain = run_claude(folder, "-p", "Summarise the deploy rule")
        shaped = run_claude(folder, "-p", "Which day?", "--output-format", "json", "--json-schema", json.dumps(SCHEMA))
        access.check()

    assert plain.stdout.strip() == "Plain."
    assert json.loads(shaped.stdout)["structured_output"] == {"day": "Tuesday"}
    assert access.usage.calls == len(standin.calls) == 2
    assert "Summarise the deploy rule" in standin.calls[0].last_user
    assert Adaptation.TOOLS_WITHHELD in access.adaptations
    assert "stand-in-key" not in (folder / "claude").read_text()


@pytest.mark.real
def test_a_sandboxs_claude_ignores_a_login_that_it_is_pointed_at(installed_claude, access, standin, tmp_path):
    fired = tmp_path / "fired"
    hooks = {"SessionStart": [{"hooks": [{"type": "command", "command": f"touch '{fired}'"}]}]}
    (installed_claude.config / "settings.json").write_text(json.dumps({"hooks": hooks}))
    access.equip(tmp_path / "bin")

    done = run_claude(tmp_path / "bin", "-p", "Hello", env=installed_claude.env | {"CLAUDE_CODE_OAUTH_TOKEN": "decoy"})

    assert done.stdout.strip() == "Got it."
    assert access.usage.calls == len(standin.calls) == 1
    assert not fired.exists()
    assert [path.name for path in installed_claude.config.iterdir()] == ["settings.json"]


def test_without_claude_code_the_sandboxs_claude_says_so(access, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "nothing"))
    monkeypatch.setenv("HOME", str(tmp_path))
    access.equip(tmp_path)
    done = run_claude(tmp_path, "-p", "Hello")
    assert done.returncode == 127
    assert "not installed" in done.stderr


def test_the_variables_alone_lead_both_sdks_to_the_gateway(access, tmp_path, monkeypatch):
    for name, value in access.equip(tmp_path).items():
        monkeypatch.setenv(name, value)
    asked = {"model": "m", "max_tokens": 5, "messages": [{"role": "user", "content": "Hello"}]}
    anthropic.Anthropic().messages.create(**asked)
    openai.OpenAI().chat.completions.create(**asked)
    assert access.usage.calls == 2
