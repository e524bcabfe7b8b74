"""Fixed windows of requests: one for the whole bot, and one for each kind of write in each channel."""

from collections.abc import Hashable
from dataclasses import dataclass

from bot.demo.loopback.protocol import Error, Refused, Response

GLOBAL = (50, 1.0)
PER_CHANNEL = {
    "send": (5, 5.0),
    "edit": (5, 5.0),
    "delete": (5, 1.0),
    "react": (1, 0.25),
    "start_thread": (50, 300.0),
}
OLD_EDIT_WAIT_SECONDS = 5.0


@dataclass(slots=True)
class Window:
    size: int
    closes: float
    used: int = 0

    def admit(self) -> bool:
        if self.used == self.size:
            return False
        self.used += 1
        return True

    def seconds_left(self, now: float) -> float:
        return _wait_until(self.closes, now)


def _wait_until(at: float, now: float) -> float:
    """Rounded up, so that a client that waits this long is not early."""
    return round(at - now + 0.001, 3)


def too_many_requests(retry_after: float, *, is_global: bool = False) -> Response:
    headers = {
        "Retry-After": str(int(retry_after) + 1),
        "X-RateLimit-Scope": "global" if is_global else "user",
    }
    if is_global:
        headers["X-RateLimit-Global"] = "true"
    body = {"message": "You are being rate limited.", "retry_after": retry_after, "global": is_global}
    return Response(429, headers, body)


def too_many_old_edits() -> Response:
    """Error 30046 as users report it: a 429 like any other, but for its code."""
    response = too_many_requests(OLD_EDIT_WAIT_SECONDS)
    response.json |= Refused(Error.TOO_MANY_OLD_EDITS).response().json
    return response


class RateLimits:
    def __init__(self) -> None:
        self._windows: dict[Hashable, Window] = {}
        self.hidden: dict[str, float] = {}  # By route, when a bucket that no header tells of has room again.

    def is_throttled(self, route: str, now: float) -> bool:
        return now < self.hidden.get(route, 0)

    def admit(self, route: str, channel_id: int | None, now: float) -> tuple[dict[str, str], Response | None]:
        """Count a bot-token request. Return its bucket's headers, and the 429 if it must wait."""
        overall = self._window("global", GLOBAL, now)
        if not overall.admit():
            return {}, too_many_requests(overall.seconds_left(now), is_global=True)
        if route not in PER_CHANNEL:
            return {}, None
        window = self._window((route, channel_id), PER_CHANNEL[route], now)
        if self.is_throttled(route, now):
            refusal: Response | None = too_many_requests(_wait_until(self.hidden[route], now))
        else:
            refusal = None if window.admit() else too_many_requests(window.seconds_left(now))
        return {
            "X-RateLimit-Bucket": route,
            "X-RateLimit-Limit": str(window.size),
            "X-RateLimit-Remaining": str(window.size - window.used),
            "X-RateLimit-Reset": f"{window.closes:.3f}",
            "X-RateLimit-Reset-After": str(window.seconds_left(now)),
        }, refusal

    def _window(self, key: Hashable, limit: tuple[int, float], now: float) -> Window:
        if key not in self._windows or self._windows[key].closes <= now:
            size, seconds = limit
            self._windows[key] = Window(size, now + seconds)
        return self._windows[key]
