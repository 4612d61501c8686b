import time
from contextlib import ExitStack

import pytest

from membench_plugin.models.backends import metered, open_backend
from membench_plugin.models.budget import Budget
from membench_plugin.models.gateway import Gateway
from membench_plugin.models.spec import ModelSpec


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(metered, "FIRST_PAUSE", 0.01)


@pytest.fixture
def budget():
    return Budget(10)


@pytest.fixture
def installed_claude(claude_code, monkeypatch):
    """The real Claude Code as the user's own, logged in to the stand-in."""
    for name, value in claude_code.env.items():
        if name != "PYTEST_CURRENT_TEST":
            monkeypatch.setenv(name, value)
    return claude_code


@pytest.fixture
def connect(request, standin, budget, monkeypatch):
    """Opens a back end that leads to the stand-in. `variables` change its environment; None unsets one."""
    with ExitStack() as opened:

        def open_one(spec, **variables):
            if spec.startswith("claude"):
                request.getfixturevalue("installed_claude")
            for name, value in (standin.anthropic_env() | standin.openai_env() | variables).items():
                monkeypatch.delenv(name, raising=False) if value is None else monkeypatch.setenv(name, value)
            return opened.enter_context(open_backend(ModelSpec.parse(spec), budget))

        yield open_one


@pytest.fixture
def gateway(connect):
    with Gateway(connect("anthropic")) as running:
        yield running


@pytest.fixture
def access(gateway):
    with gateway.lease() as leased:
        yield leased


@pytest.fixture
def wait_until():
    def wait(condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, "the condition never held"
            time.sleep(0.01)

    return wait
