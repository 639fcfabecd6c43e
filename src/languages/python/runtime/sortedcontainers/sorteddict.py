"""A dictionary whose keys can be searched and indexed in order."""

from __future__ import annotations

from collections.abc import ItemsView, Iterable, KeysView, Mapping, Sequence, ValuesView
from itertools import chain
from reprlib import recursive_repr

from sortedcontainers.gaps import withhold
from sortedcontainers.sortedlist import Ordered
from sortedcontainers.sortedset import SortedSet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ABSENT = object()


class SortedDict(Ordered, dict["Any", "Any"]):
    def __init__(self, *arguments: Any, **named: Any) -> None:
        has_key = bool(arguments) and (arguments[0] is None or callable(arguments[0]))
        self._keep_order(arguments[0] if has_key else None)
        SortedDict.update(self, *arguments[has_key:], **named)

    @classmethod
    def fromkeys(cls, iterable: Iterable[Any], value: Any = None) -> Any:
        return cls((key, value) for key in iterable)

    def __setitem__(self, key: Any, value: Any) -> None:
        if key not in self:
            self._order.add(key)
        dict.__setitem__(self, key, value)

    def __delitem__(self, key: Any) -> None:
        dict.__delitem__(self, key)
        self._order.remove(key)

    def _joined(self, first: Any, second: Any) -> Any:
        if not isinstance(first, Mapping) or not isinstance(second, Mapping):
            return NotImplemented
        return type(self)(self.key, chain(first.items(), second.items()))

    def __or__(self, other: Any) -> Any:
        return self._joined(self, other)

    def __ror__(self, other: Any) -> Any:
        return self._joined(other, self)

    def __ior__(self, other: Any) -> Any:
        SortedDict.update(self, other)
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.key, dict.copy(self))

    @recursive_repr()
    def __repr__(self) -> str:
        key = "" if self.key is None else f"{self.key!r}, "
        return f"{type(self).__name__}({key}{dict(self.items())})"

    def clear(self) -> None:
        dict.clear(self)
        self._order.clear()

    def copy(self) -> Any:
        return type(self)(self.key, self.items())

    __copy__ = copy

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
        if key in self:
            return self[key]
        dict.__setitem__(self, key, default)
        self._order.add(key)
        return default

    def update(self, *arguments: Any, **named: Any) -> None:
        pairs = dict(*arguments, **named)
        if 10 * len(pairs) > len(self):
            dict.update(self, pairs)
            self._reorder(dict.keys(self))
        else:
            for key, value in pairs.items():
                SortedDict.__setitem__(self, key, value)

    def keys(self) -> Any:
        return SortedKeysView(self)

    def values(self) -> Any:
        return SortedValuesView(self)

    def items(self) -> Any:
        return SortedItemsView(self)


class Indexed:
    """Makes a view of a sorted dictionary a sequence."""

    __slots__ = ()
    _mapping: SortedDict

    def _entry(self, key: Any) -> Any:
        return key

    @classmethod
    def _from_iterable(cls, values: Iterable[Any]) -> Any:
        return SortedSet(values)

    def __getitem__(self, index: Any) -> Any:
        found = self._mapping._order[index]
        return list(map(self._entry, found)) if isinstance(index, slice) else self._entry(found)

    def __delitem__(self, index: Any) -> None:
        found = self._mapping._order[index]
        del self._mapping._order[index]
        for key in found if isinstance(index, slice) else [found]:
            dict.__delitem__(self._mapping, key)


class SortedKeysView(Indexed, KeysView["Any"], Sequence["Any"]):
    __slots__ = ()


class SortedValuesView(Indexed, ValuesView["Any"], Sequence["Any"]):
    __slots__ = ()

    def _entry(self, key: Any) -> Any:
        return self._mapping[key]


class SortedItemsView(Indexed, ItemsView["Any", "Any"], Sequence["Any"]):  # type: ignore[misc]
    __slots__ = ()

    def _entry(self, key: Any) -> Any:
        return key, self._mapping[key]


withhold(
    SortedDict,
    "iloc _check _key _list _list_add _list_clear _list_iter _list_pop _list_remove _list_reversed "
    "_list_update _reset _setitem _update",
)
