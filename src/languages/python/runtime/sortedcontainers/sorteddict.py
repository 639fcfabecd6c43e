"""A dictionary whose keys can be searched and indexed in order."""

from __future__ import annotations

from collections.abc import ItemsView, Iterator, KeysView, ValuesView

from sortedcontainers.sortedlist import Ordered, SortedList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ABSENT = object()


class SortedDict(Ordered, dict["Any", "Any"]):
    def __init__(self, *arguments: Any, **named: Any) -> None:
        has_key = bool(arguments) and (arguments[0] is None or callable(arguments[0]))
        dict.__init__(self, *arguments[has_key:], **named)
        self._keep_order(SortedList(dict.keys(self), arguments[0] if has_key else None))

    def __setitem__(self, key: Any, value: Any) -> None:
        if key not in self:
            self._order.add(key)
        dict.__setitem__(self, key, value)

    def __delitem__(self, key: Any) -> None:
        dict.__delitem__(self, key)
        self._order.remove(key)

    def __or__(self, other: Any) -> Any:
        return self.copy().__ior__(other)

    def __ior__(self, other: Any) -> Any:
        self.update(other)
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._order.key, list(self.items()))

    def __repr__(self) -> str:
        return f"SortedDict({dict(self.items())})"

    def clear(self) -> None:
        dict.clear(self)
        self._order.clear()

    def copy(self) -> SortedDict:
        return SortedDict(self._order.key, self.items())

    def pop(self, key: Any, default: Any = ABSENT) -> Any:
        if key in self:
            self._order.remove(key)
        elif default is not ABSENT:
            return default
        return dict.pop(self, key)

    def popitem(self, index: int = -1) -> tuple[Any, Any]:
        if not self:
            raise KeyError("popitem(): dictionary is empty")
        key = self._order.pop(index)
        return key, dict.pop(self, key)

    def peekitem(self, index: int = -1) -> tuple[Any, Any]:
        key = self._order[index]
        return key, self[key]

    def setdefault(self, key: Any, default: Any = None) -> Any:
        if key not in self:
            self[key] = default
        return self[key]

    def update(self, *arguments: Any, **named: Any) -> None:
        for key, value in dict(*arguments, **named).items():
            self[key] = value

    def keys(self) -> Any:
        return SortedKeysView(self)

    def values(self) -> Any:
        return SortedValuesView(self)

    def items(self) -> Any:
        return SortedItemsView(self)


class Indexed:
    """Makes a view of a sorted dictionary a sequence."""

    _mapping: SortedDict

    def _entry(self, key: Any) -> Any:
        return key

    def __getitem__(self, index: Any) -> Any:
        found = self._mapping._order[index]
        return list(map(self._entry, found)) if isinstance(index, slice) else self._entry(found)

    def __delitem__(self, index: Any) -> None:
        found = self._mapping._order[index]
        for key in found if isinstance(index, slice) else [found]:
            del self._mapping[key]

    def __reversed__(self) -> Iterator[Any]:
        return map(self._entry, reversed(self._mapping))

    def index(self, entry: Any) -> int:
        return list(map(self._entry, self._mapping)).index(entry)


class SortedKeysView(Indexed, KeysView["Any"]):
    def index(self, entry: Any) -> int:
        return self._mapping._order.index(entry)


class SortedValuesView(Indexed, ValuesView["Any"]):
    def _entry(self, key: Any) -> Any:
        return self._mapping[key]


class SortedItemsView(Indexed, ItemsView["Any", "Any"]):
    def _entry(self, key: Any) -> Any:
        return key, self._mapping[key]
