"""Hiding secrets where they are secrets. Starring out every `discord` would spoil links, and tell it too."""

import re
from collections.abc import Iterable
from urllib.parse import quote, quote_plus

# Each is known by what comes before it, whatever its value.
_CREDENTIALS = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(/(?:interactions|webhooks)/\d+/)[^/\s'\"]+",
        r"(://[^\s:/@]*:)[^\s/]+(?=@)",
        r"(authorization['\"]?[:,=] ?['\"]?(?:Basic|Bot) )[^\s'\"]+",
    )
)
_BEFORE_A_PASSWORD = r"(?:password|passwd|token)(?:['\"]? ?[=:] ?|%3D| )b?['\"]?"


class Redactor:
    def __init__(self, secrets: Iterable[str | None]) -> None:
        spellings = {
            spelling
            for secret in secrets
            if secret
            for spelling in (secret, quote(secret, safe=""), quote_plus(secret), repr(secret)[1:-1])
        }
        self._secrets = sorted(spellings, key=len, reverse=True)  # One may be part of another.

    def line(self, text: str) -> str:
        """A secret that could be an ordinary word or number is hidden only where a password would stand."""
        for secret in self._secrets:
            if _is_unmistakable(secret):
                text = text.replace(secret, "***")
            else:
                word = re.escape(secret)
                text = re.sub(rf"((?i:{_BEFORE_A_PASSWORD})){word}(?!\w)|(:){word}(?=@)", r"\1\2***", text)
        for credential in _CREDENTIALS:
            text = credential.sub(r"\1***", text)
        return text

    def error(self, text: str) -> str:
        """An error may quote anything, so here any secret is hidden, unless it is part of a name or path."""
        for secret in self._secrets:
            text = re.sub(rf"(?<![\w./\\-]){re.escape(secret)}(?![\w/\\-]|\.\w)", "***", text)
        return text


def _is_unmistakable(secret: str) -> bool:
    return len(secret) >= 16 or (len(secret) >= 6 and not re.fullmatch(r"[A-Za-z._-]+|[0-9.]+", secret))
