"""Ask an OpenAI-compatible server. This is the only code that sends a manuscript anywhere."""

import ipaddress
import json
import os
import re
import time
import urllib.request
from http.client import HTTPException
from typing import Any, NamedTuple
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit

from pandoc_humanize.support.errors import HumanizeError

KEY_VARIABLE = "HUMANIZE_API_KEY"
_LARGEST_REPLY = 10_000_000


class Reply(NamedTuple):
    text: str
    prompt_tokens: int | None
    is_cut_off: bool


class _Refusal(HumanizeError):
    """The server did not like the request."""


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    """A redirect would take the manuscript and the key to a host that the user did not name."""

    def redirect_request(self, *_: Any, **__: Any) -> None:
        return None


class Server:
    def __init__(self, endpoint: str, seconds: float) -> None:
        try:
            parts = urlsplit(endpoint)
            if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
                raise ValueError
        except ValueError:
            raise HumanizeError("--endpoint needs an http or https address, such as http://localhost:8080/v1") from None
        if "@" in parts.netloc:
            raise HumanizeError(f"--endpoint may not hold a password; put the key in {KEY_VARIABLE}")
        self._key = os.environ.get(KEY_VARIABLE, "").strip()
        if not re.fullmatch("[!-~]*", self._key):
            raise HumanizeError(f"{KEY_VARIABLE} holds a character that no key has")
        path = (parts.path.rstrip("/") or "/v1").removesuffix("/chat/completions") + "/chat/completions"
        self._url, self._seconds = parts._replace(path=path, fragment="").geturl(), seconds
        self.name = f"{parts.scheme}://{parts.netloc}"  # a query may hold a key
        is_local = _is_loopback(parts.hostname)
        self.is_exposed = parts.scheme == "http" and not is_local
        # What is meant for this machine must not leave it through a proxy.
        self._opener = urllib.request.build_opener(_NoRedirects, urllib.request.ProxyHandler({} if is_local else None))

    def ask(self, model: str, prompt: str, schema: dict[str, Any]) -> Reply:
        plain = {"model": model, "messages": [{"role": "user", "content": prompt}]}
        form = {"type": "json_schema", "json_schema": {"name": "review", "strict": True, "schema": schema}}
        try:
            body = self._post(plain | {"temperature": 0, "response_format": form})
        except _Refusal:  # not every server or model takes these two
            body = self._post(plain)
        try:
            data = json.loads(body)
            choice, tokens = data["choices"][0], (data.get("usage") or {}).get("prompt_tokens")
            content = choice["message"]["content"] or ""
            text = content if isinstance(content, str) else "".join(part.get("text", "") for part in content)
            return Reply(text, tokens if isinstance(tokens, int) else None, choice.get("finish_reason") == "length")
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise HumanizeError(f"{self.name}: did not answer with a chat completion ({self._gist(body)})") from None

    def _post(self, payload: dict[str, Any]) -> bytes:
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {self._key}"} if self._key else {})
        deadline, body = time.monotonic() + self._seconds, bytearray()
        try:
            request = urllib.request.Request(self._url, json.dumps(payload).encode(), headers)
            with self._opener.open(request, timeout=self._seconds) as response:
                while piece := response.read1(65536):
                    body += piece
                    if time.monotonic() > deadline:  # the socket's own limit starts afresh with each byte
                        raise TimeoutError
                    if len(body) > _LARGEST_REPLY:
                        raise HumanizeError(f"{self.name}: sent more than {_LARGEST_REPLY:,} bytes, which is no review")
            return bytes(body)
        except HTTPError as error:
            raise self._status(error) from None
        except (OSError, HTTPException, ValueError) as error:
            cause = error.reason if isinstance(error, URLError) else error
            if isinstance(cause, TimeoutError):
                raise HumanizeError(f"{self.name}: timed out after {self._seconds:g} s; raise --timeout") from None
            reason = getattr(cause, "strerror", None) or type(cause).__name__
            raise HumanizeError(f"{self.name}: could not be reached, or hung up ({reason})") from None

    def _status(self, error: HTTPError) -> HumanizeError:
        if 300 <= error.code < 400:
            return HumanizeError(f"{self.name}: redirects elsewhere, and was not followed; name the final address")
        try:
            gist = self._gist(error.read(2000))
        except (OSError, HTTPException):
            gist = "no reason given"
        hints = {401: f"; check {KEY_VARIABLE}", 403: f"; check {KEY_VARIABLE}", 404: "; check the path and --model"}
        kind = _Refusal if error.code in (400, 422) else HumanizeError
        return kind(f"{self.name}: answered {error.code} ({gist}){hints.get(error.code, '')}")

    def _gist(self, body: bytes) -> str:
        text = body.decode("utf-8", "replace")
        return " ".join((text.replace(self._key, "***") if self._key else text).split())[:200] or "an empty reply"


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
