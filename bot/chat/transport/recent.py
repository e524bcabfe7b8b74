"""A mapping that keeps only its most recently used keys, so that memory stays flat."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Item = TypeVar("Item")


class Recent(Generic[Item]):
    def __init__(self, size: int, make: Callable[[], Item]) -> None:
        self._size, self._make = size, make
        self._items: OrderedDict[Hashable, Item] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._items

    def __getitem__(self, key: Hashable) -> Item:
        """The key's item, made now if it has none."""
        self.add(key)
        return self._items[key]

    def add(self, key: Hashable) -> None:
        if key in self._items:
            self._items.move_to_end(key)
        else:
            self._items[key] = self._make()
            if len(self._items) > self._size:
                self._items.popitem(last=False)
