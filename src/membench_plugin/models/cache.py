"""Replies that were paid for once, kept so that a resumed or repeated job does not pay again."""

import contextlib
import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path

import msgspec

from membench_plugin import paths
from membench_plugin.files import write_atomically
from membench_plugin.models.base import Reply, Request

FORMAT = 2
"""An entry of format 1 may hold a refusal, or a draft from the model's reasoning, so it is asked for again."""


@dataclass
class _Entry:
    format: int
    reply: Reply


class ReplyCache:
    """One file for each reply, replaced atomically, so threads and processes need no lock."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or paths.data_dir() / "replies"

    @staticmethod
    def key(spec: object, request: Request, salt: object = "") -> str:
        """`salt` keeps apart calls that must be sampled afresh, such as repeats."""
        # A schema's keys are not sorted: their order is the order in which the model answers.
        return hashlib.sha256(json.dumps([FORMAT, str(spec), asdict(request), str(salt)]).encode()).hexdigest()

    def get(self, key: str) -> Reply | None:
        """The reply with the usage that it cost when it was made. A damaged entry is a miss."""
        try:
            entry = msgspec.json.decode(self._path(key).read_bytes(), type=_Entry)
        except (OSError, ValueError):
            return None
        return entry.reply if entry.format == FORMAT else None

    def put(self, key: str, reply: Reply) -> None:
        with contextlib.suppress(OSError):  # A full disk must not cost the caller a reply that it has paid for.
            write_atomically(self._path(key), msgspec.json.encode(_Entry(FORMAT, reply)))

    def _path(self, key: str) -> Path:
        return self.folder / key[:2] / f"{key}.json"
