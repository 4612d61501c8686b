"""A project's git repository, written without git, which would cost every trial three programs."""

import hashlib
import zlib
from pathlib import Path

_AUTHOR = "Developer <developer@example.com> 1577836800 +0000"


def make_repository(folder: Path) -> None:
    """With one empty commit: without any, `git log` and `git rev-parse HEAD` fail in a hook, as they do for no user."""
    git = folder / ".git"
    (git / "refs" / "heads").mkdir(parents=True)
    tree = _stored(git, "tree", "")
    # Some systems tell projects apart by their first commit.
    commit = _stored(git, "commit", f"tree {tree}\nauthor {_AUTHOR}\ncommitter {_AUTHOR}\n\nStart {folder.name}\n")
    (git / "refs" / "heads" / "main").write_text(f"{commit}\n")
    (git / "HEAD").write_text("ref: refs/heads/main\n")


def _stored(git: Path, kind: str, text: str) -> str:
    body = text.encode(errors="replace")
    content = f"{kind} {len(body)}\0".encode() + body
    name = hashlib.sha1(content, usedforsecurity=False).hexdigest()
    (git / "objects" / name[:2]).mkdir(parents=True, exist_ok=True)
    (git / "objects" / name[:2] / name[2:]).write_bytes(zlib.compress(content))
    return name
