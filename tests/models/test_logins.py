"""Every way to be logged in, with made-up keys and tokens. Claude Code is real, and reaches only the stand-in."""

import json
import os
import shlex
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from membench_plugin.errors import RunStoppedError, SetupError
from membench_plugin.models import claude_cli
from membench_plugin.models.adaptations import Adaptation
from membench_plugin.models.base import Message, Request
from membench_plugin.models.spec import detection
from tests.support.standin import Answer, StandIn

HELLO = Request((Message("user", "Hello"),))
ADDRESS = "made.up@example.invalid"
real = pytest.mark.real


def cloud(name, url):
    """With every look-up of credentials off, so that no metadata address is tried."""
    return {
        "ANTHROPIC_API_KEY": None,
        f"CLAUDE_CODE_USE_{name}": "1",
        f"CLAUDE_CODE_SKIP_{name}_AUTH": "1",
        f"ANTHROPIC_{name}_BASE_URL": url,
        "AWS_ENDPOINT_URL": url,
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_REGION": "us-east-1",
        "METADATA_SERVER_DETECTION": "none",
        "ANTHROPIC_VERTEX_PROJECT_ID": "made-up",
        "CLOUD_ML_REGION": "us-east5",
    }


def configure(claude, **settings):
    (claude.config / "settings.json").write_text(json.dumps(settings))


def subscribe(claude):
    login = {"accessToken": "made-up-token", "expiresAt": 4e12, "scopes": ["user:inference"], "subscriptionType": "max"}
    (claude.config / ".credentials.json").write_text(json.dumps({"claudeAiOauth": login}))
    (claude.config / ".claude.json").write_text(json.dumps({"oauthAccount": {"emailAddress": ADDRESS}}))


def script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return path


@real
def test_the_users_tastes_and_machine_do_not_change_the_request(connect, installed_claude, standin):
    connect("claude:claude-opus-5-6").complete(HELLO)
    configure(installed_claude, language="German", outputStyle="Explanatory", permissions={"defaultMode": "plan"})
    connect("claude:claude-opus-5-6", CLAUDE_CODE_EFFORT_LEVEL="max").complete(HELLO)

    plain, personal = ({**call.body, "metadata": None} for call in standin.calls)
    assert personal == plain
    assert standin.calls[1].last_user == "Hello", "no folder, platform or date"


@real
def test_a_subscribers_address_does_not_enter_a_reply(connect, installed_claude, standin):
    subscribe(installed_claude)
    standin.respond = lambda call: f"Stored for {ADDRESS.upper()}." if ADDRESS in call.text else "Nobody."
    backend = connect("claude", ANTHROPIC_API_KEY=None)
    reply = backend.complete(HELLO)

    assert standin.calls[0].headers["authorization"] == "Bearer made-up-token"
    assert (reply.text, Adaptation.ADDRESS_SHOWN in reply.adaptations) == ("Stored for [e-mail address].", True)
    assert ADDRESS.upper() in backend.complete(Request((Message("user", f"Write to {ADDRESS}"),))).text
    assert backend.direct_route() is None


@real
def test_a_model_that_the_settings_replace_is_found_before_any_call(connect, installed_claude, standin):
    configure(installed_claude, availableModels=["opus"])
    with pytest.raises(SetupError, match=r"availableModels.*name it: claude:claude-opus-5-6"):
        connect("claude")
    assert not standin.calls


@real
def test_the_default_model_follows_the_users_own_haiku(connect, installed_claude, standin):
    configure(installed_claude, apiKeyHelper="echo made-up-key", env={"ANTHROPIC_DEFAULT_HAIKU_MODEL": "company-fast"})
    reply = connect("claude", ANTHROPIC_API_KEY=None).complete(HELLO)
    assert (reply.model, reply.usage.cost_usd) == ("company-fast", None)
    assert standin.calls[0].headers["x-api-key"] == "made-up-key"


@real
def test_bedrock_gets_an_id_of_its_own(connect, standin):
    invalid = Answer(status=400, body={"message": "The provided model identifier is invalid."})
    valid = Answer(text="Here.", model="claude-haiku-4-5-20251001")
    standin.respond = lambda call: valid if ".anthropic." in call.body["model"] else invalid
    reply = connect("claude", **cloud("BEDROCK", standin.url)).complete(HELLO)
    assert (reply.text, reply.usage.calls, len(standin.calls)) == ("Here.", 1, 1)
    assert reply.usage.cost_usd > 0
    with pytest.raises(RunStoppedError, match="On bedrock, name it as claude:haiku"):
        connect("claude:claude-haiku-4-5").complete(HELLO)


@real
def test_vertex_works_and_its_refusal_names_its_own_login(connect, standin):
    backend = connect("claude", **cloud("VERTEX", standin.url))
    assert backend.complete(HELLO).model == "claude-haiku-4-5@20251001"
    standin.respond = lambda call: Answer(status=403, body={"error": {"code": 403, "message": "Permission denied"}})
    with pytest.raises(RunStoppedError, match="gcloud auth application-default login"):
        backend.complete(HELLO)


@pytest.mark.parametrize("spec", [pytest.param("claude", marks=real), "anthropic"])
def test_a_gateways_token_and_headers_are_sent_and_never_quoted(spec, connect, standin):
    given = {"ANTHROPIC_AUTH_TOKEN": "made-up-token", "ANTHROPIC_CUSTOM_HEADERS": "X-Team: made-up-team"}
    standin.respond = lambda call: Answer(status=403, text="No access for made-up-token of made-up-team")
    with pytest.raises(RunStoppedError, match="ANTHROPIC_AUTH_TOKEN") as stopped:
        connect(spec, ANTHROPIC_API_KEY=None, **given).complete(HELLO)
    headers = standin.calls[0].headers
    assert (headers["authorization"], headers["x-team"]) == ("Bearer made-up-token", "made-up-team")
    assert "made-up" not in str(stopped.value)


@pytest.mark.parametrize("spec", ["anthropic", "openai:local"])
def test_a_proxy_is_used_for_a_remote_server_and_not_for_a_local_one(spec, connect, standin):
    with StandIn(lambda call: "By proxy.") as proxy:
        through = {"HTTP_PROXY": proxy.url, "http_proxy": None, "NO_PROXY": None, "no_proxy": None}
        assert connect(spec, **through).complete(HELLO).text == "Got it."
        remote = dict.fromkeys(("ANTHROPIC_BASE_URL", "OPENAI_BASE_URL"), "http://models.invalid/v1")
        assert connect(spec, **remote).complete(HELLO).text == "By proxy."
    assert urlsplit(proxy.calls[0].path).path in ("/v1/messages", "/v1/chat/completions")
    with pytest.raises(SetupError, match="HTTPS_PROXY"):
        connect(spec, **remote, HTTP_PROXY="gopher://127.0.0.1:1")


def test_a_local_server_needs_no_key(connect):
    assert connect("anthropic:local", ANTHROPIC_API_KEY=None).complete(HELLO).text == "Got it."


@real
def test_an_editors_own_claude_code_is_found_without_path(connect, installed_claude, tmp_path):
    extensions = installed_claude.home / ".vscode/extensions"
    script(extensions / "anthropic.claude-code-2.1.99-linux-x64/resources/native-binary/claude", "exit 1")
    newest = extensions / "anthropic.claude-code-2.1.358-linux-x64/resources/native-binary/claude"
    script(newest, f'exec "{installed_claude.binary}" "$@"')
    assert connect("claude", PATH=str(tmp_path / "nothing")).complete(HELLO).text == "Got it."


@real
def test_the_running_session_stands_in_for_a_missing_or_old_claude(installed_claude, tmp_path, monkeypatch):
    old = script(tmp_path / "bin/claude", "echo '2.1.168 (Claude Code)'")
    monkeypatch.setenv("PATH", str(old.parent))
    assert detection()[1] == "Claude Code 2.1.168 is too old: membench needs 2.1.169 or newer. Run `claude update`."
    monkeypatch.setenv("CLAUDE_PID", str(os.getpid()))
    assert claude_cli.find_claude() == str(old), "a process that is not Claude Code is never started"

    words = ["-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose"]
    with subprocess.Popen([installed_claude.binary, *words], stdin=subprocess.PIPE, cwd=tmp_path) as session:
        monkeypatch.setenv("CLAUDE_PID", str(session.pid))
        assert claude_cli.find_claude() == str(installed_claude.binary.resolve())
        old.unlink()
        assert claude_cli.find_claude() == str(installed_claude.binary.resolve())
        session.kill()


@real
def test_a_token_that_is_hidden_from_hooks_is_explained(claude_code, tmp_path):
    told = tmp_path / "told"
    asking = "from membench_plugin.models.spec import detection; print(*detection())"
    hook = {"type": "command", "command": f"{shlex.join([sys.executable, '-c', asking])} > '{told}'", "timeout": 120}
    configure(claude_code, hooks={"UserPromptSubmit": [{"hooks": [hook]}]})
    del claude_code.env["ANTHROPIC_API_KEY"]
    claude_code.env["CLAUDE_CODE_OAUTH_TOKEN"] = "made-up-token"

    assert claude_code.run("-p", "Go").stdout.strip() == "Got it."
    assert told.read_text().startswith("none Claude Code hides this session's login")
    assert "bin/membench in a terminal" in told.read_text()
