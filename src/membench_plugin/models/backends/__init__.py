"""The ways to reach a model: Claude Code's login, the Anthropic API, or any OpenAI-compatible endpoint."""

from membench_plugin.errors import SetupError
from membench_plugin.models.base import Backend
from membench_plugin.models.budget import Budget
from membench_plugin.models.spec import ModelSpec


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
