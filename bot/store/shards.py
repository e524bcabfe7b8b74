"""Which servers a process looks after: those of its Discord shards."""

from dataclasses import dataclass
from math import gcd

from sqlalchemy import ColumnElement, true

_TIMESTAMP_SHIFT = 22


def shard_of(guild_id: int, count: int) -> int:
    return (guild_id >> _TIMESTAMP_SHIFT) % count


@dataclass(frozen=True)
class Shards:
    count: int = 1
    ids: tuple[int, ...] = (0,)

    @classmethod
    def chosen(cls, count: int | None, ids: tuple[int, ...] | None) -> "Shards":
        """With no ids given a process has every server, however many shards Discord asks for."""
        return cls(count, ids) if count and ids else cls()

    @property
    def share(self) -> float:
        return len(self.ids) / self.count

    def __contains__(self, guild_id: int) -> bool:
        return shard_of(guild_id, self.count) in self.ids

    def filter(self, guild_id: ColumnElement[int]) -> ColumnElement[bool]:
        return true() if self.share == 1 else (guild_id // 2**_TIMESTAMP_SHIFT % self.count).in_(self.ids)

    def overlaps(self, other: "Shards") -> bool:
        """Whether some server belongs to both, even under different shard counts."""
        common = gcd(self.count, other.count)
        return not {id % common for id in self.ids}.isdisjoint(id % common for id in other.ids)
