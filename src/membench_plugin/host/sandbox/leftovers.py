"""A ledger of open sandboxes, so that those of a killed run can be cleared up later."""

import json
import os
from contextlib import suppress
from pathlib import Path

from membench_plugin.errors import TrialError
from membench_plugin.files import write_atomically
from membench_plugin.host.sandbox import snapshots
from membench_plugin.host.sandbox.processes import end_members
from membench_plugin.host.sandbox.roots import claim_root, is_root, private_store


def enter(ledger: Path, root: Path, first_start: float | None) -> None:
    """`first_start` is when the sandbox started its first process, if it has."""
    record = {"format": 1, "root": str(root), "first_start": first_start}
    write_atomically(_entry(ledger, root), json.dumps(record))


def strike(ledger: Path, root: Path) -> None:
    _entry(ledger, root).unlink(missing_ok=True)


def clear_leftovers(ledger: Path) -> int:
    """End and delete the sandboxes whose owners died. Returns how many there were."""
    cleared = 0
    for path in ledger.glob("mb-*.json"):
        with suppress(OSError, ValueError, KeyError, TypeError, TrialError):
            record = json.loads(path.read_bytes())
            root, since = Path(record["root"]), record["first_start"]
            if not is_root(root) or (claim := claim_root(root)) is None:
                continue
            try:
                end_members(root, since or 0.0, set(), pid_files=since is not None)
                snapshots.remove_tree(private_store(root))
                cleared += path.exists()
                path.unlink(missing_ok=True)
                snapshots.remove_tree(root)
            finally:
                os.close(claim)
    return cleared


def _entry(ledger: Path, root: Path) -> Path:
    return ledger / f"{root.name}.json"
