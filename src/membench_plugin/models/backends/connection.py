"""The HTTP connection to a provider: its address, and any proxy on the way."""

import os
import re
from urllib.parse import urlsplit

import httpx2

from membench_plugin.errors import SetupError
from membench_plugin.models.backends.faults import ProviderError, without_secrets
from membench_plugin.text import one_line

_URL = re.compile(r"https?://([^/\s]*@)?(\[[\da-f:]+\]|[\w.-]+)(:\d{1,5})?(/\S*)?", re.IGNORECASE)
_LOOPBACK = re.compile(r"localhost|127(\.\d+){3}|::1|0\.0\.0\.0")


def endpoint(variable: str) -> str | None:
    """The base URL that a variable sets. A malformed one would otherwise look like an outage."""
    url = os.environ.get(variable, "").strip()
    if url and not _URL.fullmatch(url):
        raise SetupError(f"{variable} is not a URL. Write it as http://HOST:PORT/PATH or https://HOST/PATH.")
    return url or None


def client_for(url: str, timeout: int) -> httpx2.Client:
    # A company's proxy cannot reach a server on this machine, and NO_PROXY often fails to say so.
    is_local = _LOOPBACK.fullmatch(urlsplit(url).hostname or "")
    limits = httpx2.Limits(max_connections=None)
    try:
        return httpx2.Client(
            timeout=httpx2.Timeout(timeout, connect=min(timeout, 20)),
            limits=limits,
            follow_redirects=True,
            transport=httpx2.HTTPTransport(limits=limits) if is_local else None,
        )
    except (ImportError, ValueError, httpx2.InvalidURL) as error:
        cause = "a SOCKS proxy is not supported" if isinstance(error, ImportError) else without_secrets(str(error))
        raise SetupError(
            f"The proxy cannot be used ({one_line(cause)}). Set HTTPS_PROXY to http://HOST:PORT, and unset ALL_PROXY."
        ) from None
    except OSError as error:
        raise SetupError(f"The certificates cannot be read ({error.strerror}). Check SSL_CERT_FILE.") from None


def broken(url: str, error: BaseException) -> ProviderError:
    """For a request that got no response."""
    advice = ""
    if "certificate" in str(error).lower():
        advice = ". Behind a proxy that inspects traffic, set SSL_CERT_FILE to its certificate"
    elif isinstance(error, httpx2.ProxyError):
        advice = ". Check HTTPS_PROXY"
    elif isinstance(error, httpx2.ReadTimeout):
        advice = ". For a slow model, raise MEMBENCH_MODEL_TIMEOUT"
    cause = str(error).rstrip(".") or type(error).__name__
    return ProviderError(f"{urlsplit(url).hostname}: {cause}{advice}")
