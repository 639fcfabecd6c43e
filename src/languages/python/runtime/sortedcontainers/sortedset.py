"""A set that can be searched and indexed in order.

Values with equal keys keep the order in which the inner set gave them, so each method works on that set as
the real package does.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, MutableSet, Sequence
from collections.abc import Set as AbstractSet
from itertools import chain
from reprlib import recursive_repr

from sortedcontainers.gaps import withhold
from sortedcontainers.sortedlist import Ordered

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def compared(test: Callable[[Any, Any], Any]) -> Any:
    def method(self: SortedSet, other: Any) -> Any:
        if not isinstance(other, AbstractSet):
            return NotImplemented
        return test(self._members, other._members if isinstance(other, SortedSet) else other)

    return method


class SortedSet(Ordered, MutableSet["Any"], Sequence["Any"]):
    def __init__(self, iterable: Iterable[Any] | None = None, key: Callable[[Any], Any] | None = None):
        self._members: set[Any] = getattr(self, "_members", set())
        self._keep_order(key)
        self._order.update(self._members)
        if iterable is not None:
            SortedSet.update(self, iterable)

    def _holding(self, members: set[Any]) -> Any:
        made = object.__new__(type(self))
        made._members = members
        type(self).__init__(made, key=self.key)
        return made

    def __len__(self) -> int:
        return len(self._members)

    def __contains__(self, value: object) -> bool:
        return value in self._members

    def __getitem__(self, index: Any) -> Any:
        return self._order[index]

    def __delitem__(self, index: Any) -> None:
        found = self._order[index]
        if isinstance(index, slice):
            self._members.difference_update(found)
        else:
            self._members.remove(found)
        del self._order[index]

    def add(self, value: Any) -> None:
        if value not in self._members:
            self._members.add(value)
            self._order.add(value)

    def discard(self, value: Any) -> None:
        if value in self._members:
            self._members.remove(value)
            self._order.remove(value)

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

    def copy(self) -> Any:
        return self._holding(set(self._members))

    def isdisjoint(self, other: Iterable[Any]) -> bool:
        return self._members.isdisjoint(other)

    def issubset(self, other: Iterable[Any]) -> bool:
        return self._members.issubset(other)

    def issuperset(self, other: Iterable[Any]) -> bool:
        return self._members.issuperset(other)

    def union(self, *iterables: Iterable[Any]) -> Any:
        return type(self)(chain(self, *iterables), key=self.key)

    def intersection(self, *iterables: Iterable[Any]) -> Any:
        return self._holding(self._members.intersection(*iterables))

    def difference(self, *iterables: Iterable[Any]) -> Any:
        return self._holding(self._members.difference(*iterables))

    def symmetric_difference(self, other: Iterable[Any]) -> Any:
        return self._holding(self._members.symmetric_difference(other))

    def _rebuilt(self, change: Callable[..., None], *others: Iterable[Any]) -> Any:
        change(self._members, *others)
        self._reorder(self._members)
        return self

    def _changed(self, values: set[Any], at_once: Callable[..., None], singly: Callable[..., None]) -> Any:
        if 4 * len(values) > len(self._members):
            return self._rebuilt(at_once, values)
        for value in values:
            singly(self, value)
        return self

    def update(self, *iterables: Iterable[Any]) -> Any:
        return self._changed(set(chain(*iterables)), set.update, SortedSet.add)

    def difference_update(self, *iterables: Iterable[Any]) -> Any:
        return self._changed(set(chain(*iterables)), set.difference_update, SortedSet.discard)

    def intersection_update(self, *iterables: Iterable[Any]) -> Any:
        return self._rebuilt(set.intersection_update, *iterables)

    def symmetric_difference_update(self, other: Iterable[Any]) -> Any:
        return self._rebuilt(set.symmetric_difference_update, other)

    __copy__ = copy
    __or__ = __ror__ = union
    __and__ = __rand__ = intersection
    __xor__ = __rxor__ = symmetric_difference
    __sub__ = difference
    __ior__ = update
    __iand__ = intersection_update
    __ixor__ = symmetric_difference_update
    __isub__ = difference_update
    __eq__, __ne__ = compared(operator.eq), compared(operator.ne)
    __lt__, __le__ = compared(operator.lt), compared(operator.le)
    __gt__, __ge__ = compared(operator.gt), compared(operator.ge)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._members, self.key)

    @recursive_repr()
    def __repr__(self) -> str:
        key = "" if self.key is None else f", key={self.key!r}"
        return f"{type(self).__name__}({list(self)}{key})"


withhold(SortedSet, "_add _check _discard _fromset _key _list _reset _set _update")
