"""Messages typed while the assistant works. Each counts once, whether it has a record of its own or not.

Claude Code logs its queue loosely: an operation may not name its message, and its own notifications may enter the
queue and never be logged as leaving it. So only the user's messages are followed, which it also serves first.
"""

import re

from msgspec.structs import replace

from membench_plugin.capture.reading import wording
from membench_plugin.capture.reading.events import Prompt

_SLASH_COMMAND = re.compile(r"/(?!(?:tmp|etc|var|usr|opt|srv|home|api)\s)[\w:-]+(\s|$)")


class MessageQueue:
    def __init__(self, unqueued: list[Prompt]) -> None:
        self.absorbed: list[Prompt] = []
        """They were given to the model mid-turn. Unless a record follows, the queue's log is their only trace."""
        self._dequeued: list[Prompt] = []
        """They are about to start a turn. If no record follows, a hook kept them from the model."""
        self._waiting: list[Prompt] = []
        self._unqueued = unqueued

    def operate(self, operation: str, reason: str, logged: Prompt) -> None:
        kind, text = wording.classify(logged.text)
        if operation == "enqueue":
            if kind == "prose" and not _SLASH_COMMAND.match(text):
                self._waiting.append(replace(logged, text=text))
        elif operation == "popAll":
            self._unqueued += self._waiting
            self._waiting = []
        elif left := next((prompt for prompt in self._waiting if not logged.text or prompt.text == text), None):
            self._waiting.remove(left)
            if operation == "dequeue":
                self._dequeued.append(left)
            else:
                (self.absorbed if reason in ("", "absorbed_mid_turn") else self._unqueued).append(left)

    def notified(self) -> None:
        """A notification starts a turn, so that is what left the queue."""
        if self._dequeued:
            self._waiting.insert(0, self._dequeued.pop())

    def before(self, text: str) -> list[Prompt]:
        """At a prompt's record: the messages without one that came before it."""
        queued = [*self.absorbed, *self._dequeued, *self._waiting]
        # Several messages can be merged into one prompt, and a pasted text is spelled out only in the record.
        own = [prompt for prompt in queued if prompt.text == text][:1]
        own = own or [prompt for prompt in queued if f"\n{prompt.text}\n" in f"\n{text}\n"] or self._dequeued[:1]
        passed = {*own, *(queued[: queued.index(own[0])] if own else self.absorbed)}
        earlier = [prompt for prompt in queued if prompt in passed and prompt not in (*own, *self._dequeued)]
        self._unqueued += own
        for stage in (self.absorbed, self._dequeued, self._waiting):
            stage[:] = [prompt for prompt in stage if prompt not in passed]
        return earlier

    def take_absorbed(self) -> list[Prompt]:
        taken, self.absorbed = self.absorbed, []
        return taken

    def rest(self) -> list[Prompt]:
        """At the end of the file."""
        return [*self.absorbed, *self._waiting]
