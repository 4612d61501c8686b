"""The variables that a sandbox's programs get. Anything not named here, credentials included, stays outside."""

import os
import re
import shutil
from contextlib import suppress
from pathlib import Path

_ALLOWED = (
    *("USER", "LOGNAME", "SHELL", "TERM", "TZ", "LANG", "LANGUAGE", "LC_ALL", "LC_CTYPE"),
    *("SSL_CERT_FILE", "SSL_CERT_DIR", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"),
    *("PYENV_VERSION", "NODENV_VERSION", "RBENV_VERSION", "ASDF_DIR", "ASDF_PYTHON_VERSION", "ASDF_NODEJS_VERSION"),
)
# Version managers' shims look for their interpreters below HOME, which a sandbox moves.
_TOOLCHAINS = {
    "PYENV_ROOT": ".pyenv",
    "NODENV_ROOT": ".nodenv",
    "RBENV_ROOT": ".rbenv",
    "ASDF_DATA_DIR": ".asdf",
    "NVM_DIR": ".nvm",
    "VOLTA_HOME": ".volta",
    "RUSTUP_HOME": ".rustup",
    "MISE_DATA_DIR": ".local/share/mise",
    "UV_PYTHON_INSTALL_DIR": ".local/share/uv/python",
}
_TELEMETRY_OFF = {
    "DO_NOT_TRACK": "1",
    "DISABLE_TELEMETRY": "1",
    "DISABLE_ERROR_REPORTING": "1",
    "DISABLE_AUTOUPDATER": "1",
    "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
    "ANONYMIZED_TELEMETRY": "False",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "ORT_DISABLE_TELEMETRY": "1",
}
_INSTALLER_VARIABLE = re.compile(
    r"(pip|uv|npm_config|bun|cargo|hf_hub)_.*|hf_endpoint|(https?|all|no)_proxy|.*_ca_(bundle|certs)|netrc", re.I
)
_MIRROR_VARIABLE = re.compile(r"uv_(default_index|index|index_url|extra_index_url)|npm_config_registry", re.I)
# These would send packages somewhere other than where a step puts them.
_MISLEADING = ("PIP_TARGET", "PIP_PREFIX", "PIP_ROOT", "PIP_USER", "UV_PROJECT_ENVIRONMENT", "NPM_CONFIG_PREFIX")
_INSTALLER_SETTINGS = (
    *(".npmrc", ".netrc", ".pip/pip.conf", ".config/pip/pip.conf", ".config/uv/uv.toml"),
    "Library/Application Support/pip/pip.conf",
)


def inherited_environment() -> dict[str, str]:
    """What programs need of the user's environment in order to start."""
    kept = {name: os.environ[name] for name in _ALLOWED if name in os.environ}
    home = os.path.expanduser("~")
    for name, default in _TOOLCHAINS.items():
        folder = os.environ.get(name) or os.path.join(home, default)
        if os.path.isdir(folder):
            kept[name] = folder
    kept["PATH"] = os.pathsep.join(folder for folder in os.get_exec_path() if os.path.isabs(folder))
    return {"LANG": "C.UTF-8", **kept, **_TELEMETRY_OFF}


def admit_installers(env: dict[str, str], home: Path) -> None:
    """Gives a sandbox the user's way to the package registries, and their download caches. No trial gets these."""
    real = Path(os.path.expanduser("~"))
    given = {name: value for name, value in os.environ.items() if _INSTALLER_VARIABLE.fullmatch(name)}
    env |= _caches() | {name: value for name, value in given.items() if name.upper() not in _MISLEADING}
    for name in _INSTALLER_SETTINGS:
        own = real / name
        if name.startswith(".config/") and (moved := os.environ.get("XDG_CONFIG_HOME")):
            own = Path(moved, name.removeprefix(".config/"))
        if own.is_file():
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).symlink_to(own)


def withdraw_installers(home: Path) -> None:
    for link in (home / name for name in _INSTALLER_SETTINGS):
        if link.is_symlink():
            link.unlink()


def offline_variables() -> dict[str, str]:
    """For a trial: the same caches, and the names of the mirrors that they are filed under, without any password."""
    mirrors = {name: value for name, value in os.environ.items() if _MIRROR_VARIABLE.fullmatch(name)}
    with suppress(OSError, ValueError):
        if registry := re.search(r"(?m)^\s*registry\s*=\s*(\S+)", Path("~/.npmrc").expanduser().read_text()):
            mirrors.setdefault("npm_config_registry", registry[1])
    offline = {"UV_OFFLINE": "1", "UV_NO_SYNC": "1", "npm_config_offline": "true", "HF_HUB_OFFLINE": "1"}
    return _caches() | {name: re.sub(r"(?<=//)[^/@\s]*@", "", url) for name, url in mirrors.items()} | offline


def mirror_ports() -> set[int]:
    """The ports on this machine that the user's package managers are set to use."""
    texts = [value for name, value in os.environ.items() if _INSTALLER_VARIABLE.fullmatch(name)]
    for file in (
        *(Path("~", name).expanduser() for name in _INSTALLER_SETTINGS if name != ".netrc"),
        Path("/etc/pip.conf"),
    ):
        with suppress(OSError, ValueError):
            texts.append(file.read_text())
    return {int(port) for port in re.findall(r"[/@](?:localhost|127\.0\.0\.1):(\d{2,5})\b", " ".join(texts))}


def _caches() -> dict[str, str]:
    """Of Hugging Face's folder only the models, since its token lies beside them."""
    from platformdirs import user_cache_dir

    real = os.path.expanduser("~")
    cache = os.environ.get("XDG_CACHE_HOME") or os.path.join(real, ".cache")
    usual = {
        "PIP_CACHE_DIR": user_cache_dir("pip"),
        "UV_CACHE_DIR": os.path.join(cache, "uv"),
        "npm_config_cache": os.path.join(real, ".npm"),
        "HF_HUB_CACHE": os.path.join(os.environ.get("HF_HOME") or os.path.join(cache, "huggingface"), "hub"),
    }
    chosen = {name: os.environ.get(name) or folder for name, folder in usual.items()}
    return {name: folder for name, folder in chosen.items() if os.path.isdir(folder)}


def copy_tool_versions(home: Path) -> None:
    """Tell asdf and mise which versions the user chose. mise's own file can hold secrets, so only those are taken."""
    real = Path(os.path.expanduser("~"))
    if (real / ".tool-versions").is_file():
        shutil.copyfile(real / ".tool-versions", home / ".tool-versions")
    elif (mise := real / ".config" / "mise" / "config.toml").is_file():
        import tomllib

        try:
            tools = tomllib.loads(mise.read_text()).get("tools", {})
        except (OSError, ValueError):
            return
        lines = [f"{tool} {version}\n" for tool, version in tools.items() if isinstance(version, str)]
        (home / ".tool-versions").write_text("".join(lines))
