"""Any endpoint that speaks OpenAI's chat format, hosted or local."""

import os
from typing import Any

import openai
from openai.types.chat import ChatCompletion

from membench_plugin.errors import SetupError
from membench_plugin.models.adaptations import Adaptation
from membench_plugin.models.backends import schemas
from membench_plugin.models.backends.faults import ProviderError, endpoint, retry_after
from membench_plugin.models.backends.metered import Attempt, MeteredBackend, estimated_usage
from membench_plugin.models.base import Request
from membench_plugin.models.budget import Budget
from membench_plugin.models.prices import cost_of
from membench_plugin.models.spec import ModelSpec
from membench_plugin.results.trial import Usage


class OpenAIBackend(MeteredBackend):
    login_remedy = "Check OPENAI_API_KEY."

    def __init__(self, spec: ModelSpec, budget: Budget) -> None:
        key, url = os.environ.get("OPENAI_API_KEY", "").strip(), endpoint("OPENAI_BASE_URL")
        if not (key or url):
            raise SetupError(f"{spec} needs OPENAI_API_KEY, or OPENAI_BASE_URL for a server that takes no key.")
        # A local model on a CPU can take minutes over one long prompt.
        super().__init__(spec, budget, concurrency=64, timeout=900)
        self._client = openai.OpenAI(
            api_key=key or "none", base_url=url or "https://api.openai.com/v1", max_retries=0, timeout=self.timeout
        )

    def close(self) -> None:
        super().close()
        self._client.close()

    def _can_enforce(self, schema: schemas.Schema) -> bool:
        return schema.get("type") == "object"

    def _remedy(self, fault: ProviderError, request: Request) -> Adaptation | None:
        # Newer OpenAI models insist on the new name, and some local servers silently ignore it.
        if fault.objects_to("max_completion_tokens"):
            return Adaptation.LIMIT_RENAMED
        if request.schema is not None and fault.objects_to("json"):
            return Adaptation.SCHEMA_IN_PROMPT
        return super()._remedy(fault, request)

    def _attempt(self, request: Request, adaptations: set[Adaptation]) -> Attempt:
        try:
            completion = self._client.chat.completions.create(model=self.model, **_options(request, adaptations))
            return self._read(completion, request)
        except openai.APIStatusError as error:
            wait = retry_after(error.response.headers)
            raise ProviderError(error.message, error.status_code, retry_after=wait) from None
        except openai.APIError as error:
            raise ProviderError(f"{self._client.base_url.host}: {error.__cause__ or error}") from None
        except (AttributeError, LookupError, TypeError, ValueError):  # The SDK passes on whatever comes with 200.
            raise ProviderError("the answer is not a chat completion; check OPENAI_BASE_URL") from None

    def _read(self, completion: ChatCompletion, request: Request) -> Attempt:
        choice, used, model = completion.choices[0], completion.usage, completion.model or self.model
        text = choice.message.content or ""
        if used and used.prompt_tokens:
            sent, received = used.prompt_tokens, used.completion_tokens or 0
            usage, made = Usage(1, sent, received, cost_of(model, sent, received)), []
        else:
            usage, made = estimated_usage(request, text), [Adaptation.TOKENS_ESTIMATED]
        details = used.completion_tokens_details if used else None
        shown_thinking = any(getattr(choice.message, name, None) for name in ("reasoning", "reasoning_content"))
        thought = shown_thinking or bool(details and details.reasoning_tokens)
        return Attempt(text, model, usage, choice.finish_reason == "length", tuple(made), thought)


def _options(request: Request, adaptations: set[Adaptation]) -> dict[str, Any]:
    system = [{"role": "system", "content": request.system}] if request.system else []
    options: dict[str, Any] = {
        "messages": system + [{"role": turn.role, "content": turn.text} for turn in request.messages],
        "max_completion_tokens" if Adaptation.LIMIT_RENAMED in adaptations else "max_tokens": request.max_tokens,
    }
    if request.temperature is not None:
        options["temperature"] = request.temperature
    if request.stop:
        options["stop"] = list(request.stop)
    if (schema := request.schema) is not None:
        named = {"name": "reply", "schema": schema, "strict": schemas.is_strict(schema)}
        options["response_format"] = (
            {"type": "json_object"} if schemas.is_any_object(schema) else {"type": "json_schema", "json_schema": named}
        )
    return options
