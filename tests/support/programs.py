"""The outside programs and data that tests need."""

import os
from pathlib import Path

import pytest

REPO = Path(__file__).parents[2]


def missing(what):
    """A missing real program fails in CI, and is a skip with the remedy elsewhere."""
    message = f"{what} is not installed; scripts/test installs it"
    if os.environ.get("CI"):
        pytest.fail(message)
    pytest.skip(message)


def tool(name):
    """A program from the folder that scripts/test fills. The machine's own copy is never used."""
    folder = os.environ.get("MEMBENCH_TEST_BIN")
    if not folder or not (Path(folder) / name).exists():
        missing(name)
    return Path(folder) / name


def public_data(name):
    path = REPO.parent / "shared" / "data" / name
    if not path.exists():
        pytest.skip(f"public data is kept outside the project, and ../shared/data/{name} is absent")
    return path
