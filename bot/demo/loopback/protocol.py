"""What passes between a bot and Discord: requests, answers, errors and events."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Any

Json = dict[str, Any]
Files = dict[str, bytes]


@dataclass(slots=True)
class Request:
    method: str
    path: str
    query: dict[str, str]
    body: Any
    files: Files

    @property
    def uses_bot_token(self) -> bool:
        """Interaction answers carry their own token and are outside the global limit."""
        return not self.path.startswith(("/interactions/", "/webhooks/"))


@dataclass(slots=True)
class Response:
    """`lost` and `delay` come from a fault, and are for whoever carries the response to act on."""

    status: int
    headers: dict[str, str] = field(default_factory=dict)
    json: Any = None
    lost: bool = False
    delay: float = 0


@dataclass(frozen=True, slots=True)
class Fault:
    status: int = 0  # Answer with this and do nothing; 0 lets the request take effect.
    code: int = 0
    lost: bool = False  # The connection breaks in place of an answer.
    delay: float = 0  # Seconds for which the answer is held back.


@dataclass(frozen=True, slots=True)
class Call:
    """One line of the request log."""

    at: float
    method: str
    path: str
    route: str
    channel_id: int | None
    uses_bot_token: bool
    status: int
    code: int


@dataclass(frozen=True, slots=True)
class Event:
    name: str
    guild_id: int
    data: Json


class Error(Enum):
    """Discord's errors, as HTTP status and JSON code."""

    UNAUTHORIZED = 401, 0
    NO_SUCH_ROUTE = 404, 0
    UNKNOWN_CHANNEL = 404, 10003
    UNKNOWN_GUILD = 404, 10004
    UNKNOWN_MEMBER = 404, 10007
    UNKNOWN_MESSAGE = 404, 10008
    UNKNOWN_WEBHOOK = 404, 10015
    UNKNOWN_INTERACTION = 404, 10062
    TOO_MANY_REACTIONS = 400, 30010
    TOO_MANY_OLD_EDITS = 400, 30046
    ALREADY_ACKNOWLEDGED = 400, 40060
    MISSING_ACCESS = 403, 50001
    NOT_THE_AUTHOR = 403, 50005
    MISSING_PERMISSIONS = 403, 50013
    SYSTEM_MESSAGE = 403, 50021
    WRONG_CHANNEL_TYPE = 400, 50024
    INVALID_WEBHOOK_TOKEN = 401, 50027
    INVALID_FORM_BODY = 400, 50035
    THREAD_ARCHIVED = 400, 50083
    ENTRY_POINT_REMOVED = 400, 50240
    THREAD_LOCKED = 403, 160005
    BLOCKED_BY_AUTOMOD = 400, 200000


class Refused(Exception):
    def __init__(self, error: Error, detail: str = "") -> None:
        super().__init__(detail or error.name.replace("_", " ").capitalize())
        self.error = error

    def response(self) -> Response:
        status, code = self.error.value
        return Response(status, json={"message": str(self), "code": code})
