"""A plugin's hooks, as hooks.json declares them."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

TOOL_EVENTS = ("PreToolUse", "PermissionRequest", "PostToolUse", "PostToolUseFailure")
SENT_EVENTS = (
    *("SessionStart", "UserPromptSubmit", "MessageDisplay"),
    *TOOL_EVENTS,
    *("PostToolBatch", "Stop", "PreCompact", "PostCompact", "SessionEnd"),
)


def _as_text(value: Any) -> Any:
    return "" if value is None else value


class Hook(BaseModel):
    model_config = ConfigDict(frozen=True, populate_by_name=True)

    event: str = ""
    matcher: str = ""
    type: str = "command"
    command: str = ""
    args: tuple[str, ...] | None = None
    shell: str | None = None
    url: str = ""
    headers: dict[str, str] = Field(default_factory=dict)
    allowed_env_vars: tuple[str, ...] = Field((), alias="allowedEnvVars")
    timeout: float | None = Field(None, gt=0, allow_inf_nan=False)
    condition: str | None = Field(None, alias="if")
    is_async: bool = Field(False, alias="async")
    async_rewake: bool = Field(False, alias="asyncRewake")

    @model_validator(mode="after")
    def _has_a_target(self) -> Self:
        needed = {"command": "command", "http": "url"}.get(self.type)
        if needed and not getattr(self, needed).strip():
            raise ValueError(f'a hook of type {self.type} needs "{needed}". Add it')
        return self

    @property
    def label(self) -> str:
        return self.url or " ".join((self.command, *(self.args or ())))

    @property
    def in_background(self) -> bool:
        return self.type == "command" and (self.is_async or self.async_rewake)

    def unreplayable(self) -> str | None:
        """Why a replay leaves this hook out, or None."""
        if self.event not in SENT_EVENTS:
            return f"{self.event} hook (a replay never sends this event)"
        if self.type not in ("command", "http"):
            return f"{self.event} hook of type {self.type}"
        if self.shell == "powershell":
            return f"{self.event} hook for PowerShell"
        if self.type == "http" and not _is_loopback(self.url):
            return f"{self.event} http hook to another machine (it could write to your real memory)"
        return None


class HookGroup(BaseModel):
    matcher: Annotated[str, BeforeValidator(_as_text)] = ""
    hooks: tuple[Hook, ...]


HookTable = dict[str, tuple[HookGroup, ...]]


def flatten(table: HookTable) -> tuple[Hook, ...]:
    return tuple(
        hook.model_copy(update={"event": event, "matcher": group.matcher})
        for event, groups in table.items()
        for group in groups
        for hook in group.hooks
    )


def _is_loopback(url: str) -> bool:
    from ipaddress import ip_address
    from urllib.parse import urlsplit

    try:
        host = urlsplit(url).hostname or ""
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False
