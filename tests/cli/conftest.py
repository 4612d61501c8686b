import pytest

from tests.support import judge_model
from tests.support.suites import write_suite


@pytest.fixture
def suite(tmp_path):
    return write_suite(tmp_path / "suite")


@pytest.fixture
def model(standin, monkeypatch):
    """A stand-in judge behind an Anthropic key, which membench detects."""
    standin.respond = judge_model.respond
    for name, value in standin.anthropic_env().items():
        monkeypatch.setenv(name, value)
    return standin
