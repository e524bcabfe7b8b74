"""Two ways of counting against a rate. Times are milliseconds."""


class Bucket:
    """Allows a burst, then a steady rate."""

    __slots__ = ("_burst", "_full_at", "_interval")

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._interval = burst, 1000 / per_second
        self._full_at = 0.0

    @property
    def ready_at(self) -> int:
        return int(self._full_at - (self._burst - 1) * self._interval) + 1

    def take(self, now: int) -> bool:
        if now + 1 < self.ready_at:
            return False
        self._full_at = max(self._full_at, now) + self._interval
        return True

    def give_back(self) -> None:
        self._full_at -= self._interval

    def empty_until(self, at: int) -> None:
        self._full_at = at + self._burst * self._interval


class Window:
    """Allows so many uses in any span of time."""

    __slots__ = ("_limit", "_span", "_uses")

    def __init__(self, limit: int, span: int) -> None:
        self._limit, self._span = limit, span
        self._uses: tuple[int, ...] = ()

    @property
    def ready_at(self) -> int:
        return self._uses[0] + self._span if len(self._uses) == self._limit else 0

    def use(self, now: int) -> None:
        self._uses = (*self._uses, now)[-self._limit :]
