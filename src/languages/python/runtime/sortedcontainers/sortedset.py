"""A set that can be searched and indexed in order."""

from __future__ import annotations

from collections.abc import Callable, Iterable, MutableSet

from sortedcontainers.sortedlist import Ordered, SortedList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class SortedSet(Ordered, MutableSet["Any"]):
    def __init__(self, iterable: Iterable[Any] | None = None, key: Callable[[Any], Any] | None = None):
        self._members = set(() if iterable is None else iterable)
        self._keep_order(SortedList(self._members, key))

    def _from_iterable(self, values: Iterable[Any]) -> SortedSet:  # type: ignore[override]
        return SortedSet(values, self._order.key)

    def __len__(self) -> int:
        return len(self._members)

    def __contains__(self, value: object) -> bool:
        return value in self._members

    def __getitem__(self, index: Any) -> Any:
        return self._order[index]

    def __delitem__(self, index: Any) -> None:
        self.difference_update(self[index] if isinstance(index, slice) else [self[index]])

    def __repr__(self) -> str:
        return f"SortedSet({list(self)})"

    def add(self, value: Any) -> None:
        if value not in self._members:
            self._members.add(value)
            self._order.add(value)

    def discard(self, value: Any) -> None:
        if value in self._members:
            self.remove(value)

    def remove(self, value: Any) -> None:
        self._members.remove(value)
        self._order.remove(value)

    def pop(self, index: int = -1) -> Any:
        value = self._order.pop(index)
        self._members.remove(value)
        return value

    def clear(self) -> None:
        self._members.clear()
        self._order.clear()

    def count(self, value: Any) -> int:
        return int(value in self._members)

    def copy(self) -> SortedSet:
        return self._from_iterable(self._members)

    __copy__ = copy

    def issubset(self, other: Iterable[Any]) -> bool:
        return self._members.issubset(other)

    def issuperset(self, other: Iterable[Any]) -> bool:
        return self._members.issuperset(other)

    def union(self, *others: Iterable[Any]) -> SortedSet:
        return self._from_iterable(self._members.union(*others))

    def intersection(self, *others: Iterable[Any]) -> SortedSet:
        return self._from_iterable(self._members.intersection(*others))

    def difference(self, *others: Iterable[Any]) -> SortedSet:
        return self._from_iterable(self._members.difference(*others))

    def symmetric_difference(self, other: Iterable[Any]) -> SortedSet:
        return self._from_iterable(self._members.symmetric_difference(other))

    def update(self, *others: Iterable[Any]) -> SortedSet:
        added = set().union(*others) - self._members
        self._members |= added
        self._order.update(added)
        return self

    def difference_update(self, *others: Iterable[Any]) -> SortedSet:
        for value in set().union(*others):
            self.discard(value)
        return self

    def intersection_update(self, *others: Iterable[Any]) -> SortedSet:
        return self.difference_update(self._members - self._members.intersection(*others))

    def symmetric_difference_update(self, other: Iterable[Any]) -> SortedSet:
        values = set(other)
        shared = values & self._members
        return self.update(values).difference_update(shared)
