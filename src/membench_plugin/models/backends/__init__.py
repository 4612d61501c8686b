"""The ways to reach a model: Claude Code's login, the Anthropic API, or any OpenAI-compatible endpoint."""

import os

from membench_plugin.errors import InputError, SetupError
from membench_plugin.models.base import Backend
from membench_plugin.models.budget import Budget
from membench_plugin.models.names import CLAUDE_ALIASES
from membench_plugin.models.spec import DEFAULT_MODEL, ModelSpec, has_anthropic_key


def open_backend(spec: ModelSpec, budget: Budget) -> Backend:
    """Makes no model call. Close the back end, or use it in a `with` block."""
    match spec.provider:
        case "claude":
            from membench_plugin.models.backends.claude import ClaudeBackend

            return ClaudeBackend(spec, budget)
        case "anthropic":
            from membench_plugin.models.backends.anthropic_api import AnthropicBackend

            return AnthropicBackend(spec, budget)
        case "openai":
            from membench_plugin.models.backends.openai_api import OpenAIBackend

            return OpenAIBackend(spec, budget)
        case "none":
            raise SetupError("This needs a model. Pass --model claude, --model anthropic or --model openai:MODEL.")


def open_agent(model: str | None, budget: Budget) -> Backend:
    """The back end of an agent, whose requests must reach the model unchanged. Makes no model call."""
    if not (has_anthropic_key() or os.environ.get("ANTHROPIC_BASE_URL", "").strip()):
        raise SetupError(
            "An agent needs ANTHROPIC_API_KEY, or ANTHROPIC_BASE_URL for a server that speaks Anthropic's Messages "
            "format, such as llama.cpp's. A subscription's login cannot be passed on to it."
        )
    if model in CLAUDE_ALIASES:
        raise InputError(f'"{model}" is an alias that only Claude Code knows. Give a full id, such as {DEFAULT_MODEL}.')
    return open_backend(ModelSpec("anthropic", model), budget)
