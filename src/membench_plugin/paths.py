"""Where membench keeps things. Nothing is written inside the plugin's folder."""

import os
from pathlib import Path


def expanded(typed: str | Path) -> Path:
    """With `~` expanded. Unlike `Path.expanduser`, it leaves an unknown `~name` as it is and does not raise."""
    return Path(os.path.expanduser(typed))


def data_dir() -> Path:
    """Runs, recordings and the user's own scenarios."""
    if moved := os.environ.get("MEMBENCH_HOME"):
        return expanded(moved).absolute()
    import platformdirs

    return platformdirs.user_data_path("membench")


def cache_dir() -> Path:
    """Environments, models and private copies of systems: all of it can be fetched again."""
    if moved := os.environ.get("MEMBENCH_CACHE"):
        return expanded(moved).absolute()
    import platformdirs

    return platformdirs.user_cache_path("membench")


def runs_dir() -> Path:
    return data_dir() / "runs"


def recordings_dir() -> Path:
    return data_dir() / "recordings"


def captured_dirs() -> tuple[Path, Path]:
    """The user's private captured scenarios, and those shared in the current project."""
    return data_dir() / "scenarios", Path.cwd() / ".membench" / "scenarios"


def bundled(name: str) -> Path:
    """A top-level folder of the project, such as `scenarios`, which a wheel carries inside the package."""
    package = Path(__file__).parent
    in_wheel = package / "bundled" / name
    return in_wheel if in_wheel.exists() else package.parents[1] / name
