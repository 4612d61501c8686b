"""Any endpoint that speaks OpenAI's chat format, hosted or local."""

import os
from typing import Any

import openai
from openai.types import CompletionUsage
from openai.types.chat import ChatCompletion

from membench_plugin.errors import SetupError
from membench_plugin.models.adaptations import Adaptation
from membench_plugin.models.backends import schemas
from membench_plugin.models.backends.connection import broken, client_for, endpoint
from membench_plugin.models.backends.faults import ProviderError
from membench_plugin.models.backends.metered import MeteredBackend, estimated_usage
from membench_plugin.models.backends.outcomes import Attempt
from membench_plugin.models.base import Request
from membench_plugin.models.budget import Budget
from membench_plugin.models.prices import Cached, cost_of
from membench_plugin.models.spec import ModelSpec
from membench_plugin.results.trial import Usage


class OpenAIBackend(MeteredBackend):
    login_remedy = "Check OPENAI_API_KEY."
    model_remedy = "Check its name, and that any OPENAI_BASE_URL has its path, which is mostly /v1."

    def __init__(self, spec: ModelSpec, budget: Budget) -> None:
        key, url = os.environ.get("OPENAI_API_KEY", "").strip(), endpoint("OPENAI_BASE_URL")
        if not (key or url):
            raise SetupError(f"{spec} needs OPENAI_API_KEY, or OPENAI_BASE_URL for a server that takes no key.")
        # A local model on a CPU can take minutes over one long prompt.
        super().__init__(spec, budget, concurrency=64, timeout=900)
        self.address = (url or "https://api.openai.com/v1").rstrip("/").removesuffix("/chat/completions")
        http = client_for(self.address, self.timeout)
        self._client = openai.OpenAI(
            api_key=key or "none", base_url=self.address, max_retries=0, timeout=http.timeout, http_client=http
        )

    def close(self) -> None:
        super().close()
        self._client.close()

    def _can_enforce(self, schema: schemas.Schema) -> bool:
        return schema.get("type") == "object"

    def _remedy(self, fault: ProviderError, request: Request, adaptations: set[Adaptation]) -> Adaptation | None:
        # Newer OpenAI models insist on the new name, and some local servers silently ignore it.
        if fault.objects_to("max_completion_tokens") and Adaptation.LIMIT_RENAMED not in adaptations:
            return Adaptation.LIMIT_RENAMED
        wants_no_json = request.schema is not None and fault.objects_to("json")
        return super()._remedy(fault, request, adaptations) or (Adaptation.SCHEMA_IN_PROMPT if wants_no_json else None)

    def _attempt(self, request: Request, adaptations: set[Adaptation]) -> Attempt:
        try:
            completion = self._client.chat.completions.create(model=self.model, **_options(request, adaptations))
            return self._read(completion, request)
        except openai.APIStatusError as error:
            raise ProviderError.of(error.body, error.status_code, error.response.headers) from None
        except openai.APIError as error:
            raise broken(self.address, error.__cause__ or error) from None
        except (AttributeError, LookupError, TypeError, ValueError):  # The SDK passes on whatever comes with 200.
            raise ProviderError("the answer is not a chat completion; check OPENAI_BASE_URL") from None

    def _read(self, completion: ChatCompletion, request: Request) -> Attempt:
        # OpenRouter has answered 200 by the time that the provider behind it fails.
        if (failure := getattr(completion, "error", None)) and not completion.choices:
            raise ProviderError.of(failure, None)
        choice, used, model = completion.choices[0], completion.usage, completion.model or self.model
        failure = failure or getattr(choice, "error", None)
        content: Any = getattr(choice.message, "content", None) or ""
        parts = [{"type": "text", "text": content}] if isinstance(content, str) else content  # Mistral sends a list.
        text = "".join(part["text"] for part in parts if part["type"] == "text")
        is_counted = bool(used and used.prompt_tokens)
        details = used.completion_tokens_details if used else None
        shown_thinking = any(getattr(choice.message, name, None) for name in ("reasoning", "reasoning_content"))
        return Attempt(
            text,
            model,
            _usage(used, model) if used and is_counted else estimated_usage(request, text),
            choice.finish_reason,
            thought=shown_thinking
            or bool(details and details.reasoning_tokens)
            or any(part["type"] == "thinking" for part in parts),
            refusal=getattr(choice.message, "refusal", None),
            error=ProviderError.of(failure, None) if failure else None,
            adaptations=() if is_counted else (Adaptation.TOKENS_ESTIMATED,),
            counts_prompt=is_counted,
        )


def _usage(used: CompletionUsage, model: str) -> Usage:
    sent, received = used.prompt_tokens, used.completion_tokens or 0
    billed = getattr(used, "cost", None)  # OpenRouter's. With the user's own provider key it is only its fee.
    if isinstance(billed, int | float) and billed > 0 and not getattr(used, "is_byok", False):
        return Usage(1, sent, received, float(billed))
    cached = Cached(read=used.prompt_tokens_details.cached_tokens or 0 if used.prompt_tokens_details else 0)
    return Usage(1, sent, received, cost_of(model, sent, received, cached))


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
