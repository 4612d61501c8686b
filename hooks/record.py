"""Reshapes the rare hook payload that record.sh cannot take as it is: one too large, or oddly laid out.

With a file, it shortens the record in it. Without, it copies a payload from standard input to standard output.
It stands alone, and any failure only means that the event is not recorded.
"""

import json
import sys

MAX_PAYLOAD_BYTES = 2_000_000
CUT_STRING_CHARS = 250_000
CUT_ENTRIES = 10_000
SHORTEST_CUT_ENTRIES = 30


def shortened(value: object, chars: int, entries: int) -> object:
    if isinstance(value, str):
        return value[:chars]
    if isinstance(value, list):
        return [shortened(item, chars, entries) for item in value[:entries]]
    if isinstance(value, dict):
        return {key: shortened(item, chars, entries) for key, item in list(value.items())[:entries]}
    return value


def fitted(value: object) -> str:
    """As one line of JSON, cut harder until it fits."""
    chars, entries = CUT_STRING_CHARS, CUT_ENTRIES
    while len(line := json.dumps(value := shortened(value, chars, entries))) > MAX_PAYLOAD_BYTES:
        if entries == SHORTEST_CUT_ENTRIES:
            sys.exit(1)
        chars, entries = chars // 4, max(SHORTEST_CUT_ENTRIES, entries // 4)
    return line


def main() -> None:
    if sys.argv[1:]:
        with open(sys.argv[1], encoding="utf-8", errors="replace") as file:
            text = file.read()
        # A line break in front ends a line that a full disk cut.
        line = ("\n" if text.startswith("\n") else "") + fitted(json.loads(text))
        with open(sys.argv[1], "w", encoding="utf-8") as file:
            print(line, file=file)
        return
    payload = json.loads(sys.stdin.buffer.read().decode("utf-8-sig", "replace"))
    if isinstance(payload["session_id"], str) and not payload.get("agent_id"):
        print(fitted({"session_id": "", "hook_event_name": "", **payload}))


if __name__ == "__main__":
    main()
