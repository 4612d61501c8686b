"""Telling whether two names mean one model. Every provider spells them its own way."""

import re

_FAMILIES = "claude|gpt|o[1-9]|gemini|grok|deepseek|glm|kimi|minimax|qwen|llama|mistral|gemma"
_KNOWN = re.compile(rf"({_FAMILIES})(?![a-z])")
# A local server answers with the model that it has loaded, under any name. A hosted model's name is a promise.
_HOSTED = re.compile(r"claude-|gpt-\d|o[1-9]\b|gemini-")
CLAUDE_ALIASES = ("haiku", "sonnet", "opus", "fable")
_DECORATIONS = (
    r"\[\w+\]$",  # Claude Code's context size
    r"^.*/",  # a router's vendor, an ARN, a folder
    r"^([a-z-]+\.)?(anthropic|openai)\.",  # Bedrock's region and vendor
    r"(-v\d+)?(:\w+)*$",  # Bedrock's revision, a router's or Ollama's tag
    r"([-@](\d{8}|\d{4}-\d\d-\d\d|\d\d-\d\d|\d{3,4}|latest|preview))+$",  # a snapshot
)


def plain_name(model_id: str) -> str:
    """`us.anthropic.claude-haiku-4-5-20251001-v1:0` and `anthropic/claude-4.5-haiku` are `claude-haiku-4-5`."""
    name = model_id.strip().lower()
    for decoration in _DECORATIONS:
        name = re.sub(decoration, "", name, count=1)
    name = re.sub(r"^claude-([\d-]+)-([a-z]+)$", r"claude-\2-\1", name.replace(".", "-"))
    return name.removesuffix("-0")


def is_another_model(asked: str, answered: str) -> bool:
    """Only where both names say which model they are. An unknown name may be a proxy's word for the same one."""
    wanted, got = plain_name(asked), plain_name(answered)
    if not _KNOWN.match(got):
        return False
    if wanted in CLAUDE_ALIASES:
        return not got.startswith(f"claude-{wanted}")
    return bool(_HOSTED.match(wanted)) and wanted != got
