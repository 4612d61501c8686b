"""The Anthropic API, through its SDK."""

import os
from typing import Any

import anthropic

from membench_plugin.errors import SetupError
from membench_plugin.models.adaptations import Adaptation
from membench_plugin.models.backends import schemas
from membench_plugin.models.backends.faults import ProviderError, endpoint, retry_after
from membench_plugin.models.backends.metered import Attempt, MeteredBackend
from membench_plugin.models.base import Request
from membench_plugin.models.budget import Budget
from membench_plugin.models.prices import cost_of
from membench_plugin.models.spec import ModelSpec, has_anthropic_key
from membench_plugin.results.trial import Usage

# The SDK adds or removes these without changing what a reply may say.
_IMPLIED = ("additionalProperties", "type")


class AnthropicBackend(MeteredBackend):
    login_remedy = "Check ANTHROPIC_API_KEY."

    def __init__(self, spec: ModelSpec, budget: Budget) -> None:
        if not has_anthropic_key():
            raise SetupError(f"{spec} needs a key. Set ANTHROPIC_API_KEY, or use your Claude Code login: claude.")
        super().__init__(spec, budget, concurrency=64, timeout=300)
        self._client = anthropic.Anthropic(
            api_key=os.environ.get("ANTHROPIC_API_KEY", "").strip() or None,
            auth_token=os.environ.get("ANTHROPIC_AUTH_TOKEN", "").strip() or None,
            base_url=endpoint("ANTHROPIC_BASE_URL") or "https://api.anthropic.com",
            max_retries=0,
            timeout=self.timeout,
        )

    def close(self) -> None:
        super().close()
        self._client.close()

    def _can_enforce(self, schema: schemas.Schema) -> bool:
        try:
            anthropic.transform_schema(schema)
        except (ValueError, TypeError, AttributeError):
            return False
        # The API closes every object, which would leave an open one always empty.
        return not schemas.has_open_object(schema)

    def _attempt(self, request: Request, adaptations: set[Adaptation]) -> Attempt:
        options: dict[str, Any] = {"messages": [{"role": turn.role, "content": turn.text} for turn in request.messages]}
        made = []
        if request.system.strip():
            options["system"] = request.system
        if request.stop:
            options["stop_sequences"] = list(request.stop)
        if request.temperature is not None:
            # The SDK has no such argument, though older models take it. OpenAI's scale goes up to 2.
            options["extra_body"] = {"temperature": min(request.temperature, 1)}
        if request.schema is not None:
            accepted = anthropic.transform_schema(request.schema)
            options["output_config"] = {"format": {"type": "json_schema", "schema": accepted}}
            if schemas.without_keywords(accepted, *_IMPLIED) != schemas.without_keywords(request.schema, *_IMPLIED):
                made.append(Adaptation.SCHEMA_SIMPLIFIED)
        try:
            message = self._client.messages.create(model=self.model, max_tokens=request.max_tokens, **options)
            used = message.usage
            sent = used.input_tokens + (used.cache_creation_input_tokens or 0) + (used.cache_read_input_tokens or 0)
            return Attempt(
                "".join(block.text for block in message.content if block.type == "text"),
                message.model,
                Usage(1, sent, used.output_tokens, cost_of(message.model, sent, used.output_tokens)),
                truncated=message.stop_reason in ("max_tokens", "model_context_window_exceeded"),
                adaptations=tuple(made),
                thought=any("thinking" in block.type for block in message.content),
            )
        except anthropic.APIStatusError as error:
            wait = retry_after(error.response.headers)
            raise ProviderError(error.message, error.status_code, retry_after=wait) from None
        except anthropic.APIError as error:
            raise ProviderError(f"{self._client.base_url.host}: {error.__cause__ or error}") from None
        except (AttributeError, TypeError, ValueError):  # The SDK passes on whatever a server answers with 200.
            raise ProviderError("the answer is not an Anthropic message; check ANTHROPIC_BASE_URL") from None
