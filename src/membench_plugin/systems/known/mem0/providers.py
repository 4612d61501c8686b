"""The embedder and model that Mem0 is given. Its own providers take keys and addresses from the environment."""

from typing import Any

from membench_plugin.models import embeddings
from membench_plugin.models.base import Message, Request


class Embedder:
    def __init__(self, config: Any) -> None:
        self.config = config

    def embed(self, text: str, memory_action: str | None = None) -> list[float]:
        return self.embed_batch([text])[0]

    def embed_batch(self, texts: list[str], memory_action: str | None = None) -> list[list[float]]:
        vectors: list[list[float]] = embeddings.embed(texts).tolist()
        return vectors


class Llm:
    """Sends Mem0's messages, with its default sampling, to whatever `ask` is set to."""

    def __init__(self, config: Any) -> None:
        self.config = config
        self.ask: Any = None

    def generate_response(self, messages: list[dict[str, str]], response_format: Any = None) -> str:
        system, user = (message["content"] for message in messages)
        schema = {"type": "object"} if response_format else None  # Mem0 asks for JSON mode, with no schema.
        request = Request((Message("user", user),), system, schema, self.config.max_tokens, self.config.temperature)
        return str(self.ask(request))
