"""The folders that places.sh worked out."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple


class Places(NamedTuple):
    root: Path
    packages: Path
    checkout: Path
    jobs: Path
    uv: str | None

    @property
    def pins(self) -> Path:
        return self.root / "requirements" / "runtime.txt"

    def setup_file(self, suffix: str) -> Path:
        """Beside the environment, so that it outlives a half-built one."""
        return self.packages.with_name(f"{self.packages.name}.{suffix}")
