"""Appends the hook payload on standard input to its session's recording.

This runs on every event, so it stands alone and imports next to nothing: `json` alone would cost
half an interpreter start. record.sh discards its output and exit status.
"""

import fcntl
import os
import sys
import time

FORMAT = 1
MEGABYTE = 1024 * 1024
MAX_RECORD_BYTES = 2 * MEGABYTE
MAX_SESSION_BYTES = 50 * MEGABYTE
MAX_TOTAL_BYTES = 500 * MEGABYTE
MAX_AGE_DAYS = 30
CUT_STRING_CHARS = 250_000
LOCK_WAIT_SECONDS = 0.5

OFF_FILE = "recording-off"
# Written once, in place of the first record that does not fit.
FULL_MARK = b'{"format":%d,"full":true}\n' % FORMAT


def data_dir() -> str:
    """The same folder as membench_plugin.paths.data_dir."""
    if moved := os.environ.get("MEMBENCH_HOME"):
        return os.path.expanduser(moved)
    base = os.environ.get("XDG_DATA_HOME", "")
    if not os.path.isabs(base):
        base = os.path.expanduser("~/Library/Application Support" if sys.platform == "darwin" else "~/.local/share")
    return os.path.join(base, "membench")


class _ScannerSettings:
    strict = True
    object_hook = object_pairs_hook = None
    parse_int = parse_float = parse_constant = float


def parse(text: str) -> object:
    try:
        from _json import make_scanner  # The C half of `json`, without the import of `re`.

        payload, end = make_scanner(_ScannerSettings())(text, 0)  # type: ignore[arg-type]
        if end == len(text):
            return payload
    except Exception:
        pass
    import json

    return json.loads(text)


def shortened(value: object) -> object:
    if isinstance(value, str):
        return value[:CUT_STRING_CHARS]
    if isinstance(value, list):
        return [shortened(item) for item in value]
    if isinstance(value, dict):
        return {key: shortened(item) for key, item in value.items()}
    return value


def as_record(text: str) -> bytes:
    if len(text) > MAX_RECORD_BYTES:
        import json

        text = json.dumps(shortened(json.loads(text)))
    # Valid JSON has raw line breaks only between its tokens.
    return b'{"format":%d,"at":%.3f,"payload":%s}\n' % (FORMAT, time.time(), text.replace("\n", " ").encode())


def lock(file: int) -> None:
    """One appending write is whole on a local disk; the lock is for network homes, and is not worth a long wait."""
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while time.monotonic() < deadline:
        try:
            return fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            time.sleep(0.002)
        except OSError:
            break
    return None


def append(path: str, record: bytes) -> None:
    file = os.open(path, os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_NOFOLLOW | os.O_NONBLOCK, 0o600)
    try:
        lock(file)
        size = os.fstat(file).st_size
        tail = os.pread(file, len(FULL_MARK), max(0, size - len(FULL_MARK)))
        if tail == FULL_MARK:
            return
        if size + len(record) > MAX_SESSION_BYTES:
            record = FULL_MARK
        # After a full disk the last line is cut, and must not take this record with it.
        os.write(file, record if tail.endswith(b"\n") or not tail else b"\n" + record)
    finally:
        os.close(file)


def prune(folder: str) -> None:
    """Oldest first, leaving room for the session that is starting."""
    found = [(entry.stat(), entry.path) for entry in os.scandir(folder) if entry.name.endswith(".jsonl")]
    oldest_kept = time.time() - MAX_AGE_DAYS * 86400
    total = MAX_SESSION_BYTES
    for status, path in sorted(found, key=lambda item: -item[0].st_mtime):
        total += status.st_size
        if total > MAX_TOTAL_BYTES or status.st_mtime < oldest_kept:
            os.unlink(path)


def is_safe_name(name: object) -> bool:
    return isinstance(name, str) and len(name) <= 128 and name.replace("-", "").replace("_", "").isalnum()


def main() -> None:
    text = sys.stdin.buffer.read().decode("utf-8", "replace").lstrip("\ufeff").strip()
    payload = parse(text)
    # Captures leave subagents out, so their events are not kept in the first place.
    if not isinstance(payload, dict) or payload.get("agent_id") or not is_safe_name(payload.get("session_id")):
        return
    data = data_dir()
    folder = os.path.join(data, "recordings")
    if not os.path.exists(os.path.join(data, OFF_FILE)):
        os.umask(0o077)
        os.makedirs(folder, exist_ok=True)
        append(os.path.join(folder, payload["session_id"] + ".jsonl"), as_record(text))
    if payload.get("hook_event_name") == "SessionStart" and os.path.isdir(folder):
        prune(folder)


if __name__ == "__main__":
    main()
