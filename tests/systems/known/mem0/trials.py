"""Opening a system as a run does: a real sandbox, and a real gateway that leads to a stand-in model."""

from contextlib import ExitStack, contextmanager

from membench_plugin.host.sandbox import Sandbox
from membench_plugin.models.backends import open_backend
from membench_plugin.models.budget import Budget
from membench_plugin.models.gateway import Gateway
from membench_plugin.models.spec import ModelSpec
from membench_plugin.scenario.schema import Scenario
from membench_plugin.systems.base import TrialContext


@contextmanager
def gateway_to(standin, monkeypatch, budget=None):
    for name, value in standin.openai_env().items():
        monkeypatch.setenv(name, value)
    with Gateway(open_backend(ModelSpec.parse("openai:stand-in"), budget or Budget(1000))) as gateway:
        yield gateway


@contextmanager
def trial(system, gateway=None, store=None, restore_from=None):
    with ExitStack() as stack:
        access = stack.enter_context(gateway.lease()) if gateway else None
        sandbox = stack.enter_context(Sandbox.create(store, restore_from=restore_from))
        if access:
            sandbox.env.update(access.equip(sandbox.bin))
        context = TrialContext(sandbox, access)
        yield stack.enter_context(system.open(context)), context


def session(*turns, **fields):
    """A turn is the user's text or a dict. Turns are numbered from t1."""
    turns = [{"user": turn} if isinstance(turn, str) else turn for turn in turns]
    return Scenario(id="test", sessions=[{"turns": turns, **fields}]).sessions[0]


def texts(rows):
    return [row.text for row in rows]
