"""Lists that stay sorted, by their values or by a key."""

from __future__ import annotations

import operator
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, MutableSequence, Sequence
from itertools import chain
from reprlib import recursive_repr

from sortedcontainers.blocks import Blocks
from sortedcontainers.gaps import withhold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn


def identity(value: Any) -> Any:
    return value


def compared(test: Callable[[Any, Any], Any]) -> Any:
    def method(self: SortedList, other: Any) -> Any:
        if not isinstance(other, Sequence):
            return NotImplemented
        if len(self) == len(other) or test not in (operator.eq, operator.ne):
            for own, theirs in zip(self, other):
                if own != theirs:
                    return test(own, theirs)
        return test(len(self), len(other))

    return method


class SortedList(Blocks, MutableSequence["Any"]):
    def __new__(cls, iterable: Any = None, key: Any = None) -> Any:
        if key is not None and cls is not SortedList:
            raise TypeError("a subclass that takes a key must derive from SortedKeyList")
        return object.__new__(cls if key is None else SortedKeyList)

    def __init__(self, iterable: Iterable[Any] | None = None, key: None = None) -> None:
        assert key is None
        self._start(None, False)
        if iterable is not None:
            self._add_all(iterable)

    @property
    def key(self) -> Any:
        return self._key_of

    def update(self, iterable: Iterable[Any]) -> None:
        values = sorted(iterable, key=self._key_of)
        if not self._count:
            self._refill(values)
        elif 4 * len(values) >= self._count:
            self._refill(sorted(chain(*self._blocks, values), key=self._key_of))
        else:
            for value in values:
                self.add(value)

    _add_all = update

    def clear(self) -> None:
        self._refill([])

    def discard(self, value: Any) -> None:
        if found := self._find(value):
            self._take(*found)

    def remove(self, value: Any) -> None:
        if not (found := self._find(value)):
            raise ValueError(f"{value!r} not in list")
        self._take(*found)

    def pop(self, index: int = -1) -> Any:
        return self._take(*self._locate(index))

    def bisect_left(self, value: Any) -> int:
        return self._rank(self._key_of(value) if self._is_keyed else value, bisect_left)

    def bisect_right(self, value: Any) -> int:
        return self._rank(self._key_of(value) if self._is_keyed else value, bisect_right)

    bisect = bisect_right

    def count(self, value: Any) -> int:
        if self._is_keyed:
            return sum(1 for _ in self._matches(value))
        start = self._rank(value, bisect_left)
        return self._rank(value, bisect_right) - start if start < self._count else 0

    def index(self, value: Any, start: int | None = None, stop: int | None = None) -> int:
        low, high, _ = slice(start, stop).indices(self._count)
        if low < high and self._is_keyed:
            for block, place in self._matches(value):
                if low <= (index := self._before(block) + place) < high:
                    return index
        elif low < high and (found := self._find(value)):
            index = self._before(found[0]) + found[1]
            if low <= index < high or index < low < self._rank(value, bisect_right):
                return max(index, low)
        raise ValueError(f"{value!r} is not in list")

    def islice(self, start: int | None = None, stop: int | None = None, reverse: bool = False) -> Any:
        start, stop, _ = slice(start, stop).indices(self._count) if self._count else (0, 0, 1)
        if start >= stop:
            return iter(())
        end = self._end() if stop == self._count else self._locate(stop)
        return self._between(self._locate(start), end, reverse)

    def irange(
        self, minimum: Any = None, maximum: Any = None, inclusive: Any = (True, True), reverse: bool = False
    ) -> Any:
        if self._is_keyed:
            minimum, maximum = (end if end is None else self._key_of(end) for end in (minimum, maximum))
        return self._range(minimum, maximum, inclusive, reverse)

    def _range(self, low: Any, high: Any, inclusive: Any, reverse: bool) -> Iterator[Any]:
        if not self._count:
            return iter(())
        start = (0, 0) if low is None else self._seek(low, bisect_left if inclusive[0] else bisect_right)
        if start == self._end():
            return iter(())
        stop = (
            self._end() if high is None else self._seek(high, bisect_right if inclusive[1] else bisect_left)
        )
        return self._between(start, stop, reverse)

    def _like(self, values: Iterable[Any]) -> Any:
        return type(self)(values, key=self._key_of) if self._is_keyed else type(self)(values)

    def copy(self) -> Any:
        return self._like(self)

    __copy__ = copy

    def _out_of_order(self) -> NoReturn:
        raise NotImplementedError("a sorted list chooses each value's place; use `add` or `update`")

    def append(self, value: Any) -> None:
        self._out_of_order()

    def extend(self, values: Iterable[Any]) -> None:
        self._out_of_order()

    def insert(self, index: int, value: Any) -> None:
        self._out_of_order()

    def reverse(self) -> None:
        self._out_of_order()

    def __setitem__(self, index: Any, value: Any) -> None:
        self._out_of_order()

    def __len__(self) -> int:
        return self._count

    def __contains__(self, value: Any) -> bool:
        return self._find(value) is not None

    def __iter__(self) -> Iterator[Any]:
        return chain.from_iterable(self._blocks)

    def __reversed__(self) -> Iterator[Any]:
        return chain.from_iterable(map(reversed, reversed(self._blocks)))

    def __getitem__(self, index: Any) -> Any:
        if not isinstance(index, slice):
            block, place = self._locate(index)
            return self._blocks[block][place]
        places = range(self._count)[index]
        if places.step == 1:
            return list(SortedList.islice(self, places.start, places.stop))
        return [self._blocks[block][place] for block, place in map(self._locate, places)]

    def __delitem__(self, index: Any) -> None:
        if not isinstance(index, slice):
            self._take(*self._locate(index))
            return
        places = range(self._count)[index]
        if places.step == 1 and places and 8 * len(places) >= self._count:
            kept = list(chain(*self._blocks))
            del kept[index]
            self._refill(sorted(kept, key=self._key_of))
        else:
            for place in sorted(places, reverse=True):
                self._take(*self._locate(place))

    def __add__(self, other: Iterable[Any]) -> Any:
        return self._like([*chain(*self._blocks), *other])

    __radd__ = __add__

    def __iadd__(self, other: Iterable[Any]) -> Any:
        self._add_all(other)
        return self

    def __mul__(self, num: int) -> Any:
        return self._like(list(chain(*self._blocks)) * num)

    def __rmul__(self, num: int) -> Any:
        # The real package loses the key here.
        return type(self)(list(chain(*self._blocks)) * num)

    def __imul__(self, num: int) -> Any:
        self._refill(sorted(list(chain(*self._blocks)) * num, key=self._key_of))
        return self

    __eq__, __ne__ = compared(operator.eq), compared(operator.ne)
    __lt__, __le__ = compared(operator.lt), compared(operator.le)
    __gt__, __ge__ = compared(operator.gt), compared(operator.ge)

    def __reduce__(self) -> tuple[Any, ...]:
        values = list(chain(*self._blocks))
        return type(self), (values, self._key_of) if self._is_keyed else (values,)

    @recursive_repr()
    def __repr__(self) -> str:
        key = f", key={self._key_of!r}" if self._is_keyed else ""
        return f"{type(self).__name__}({list(self)}{key})"


class SortedKeyList(SortedList):
    def __new__(cls, iterable: Any = None, key: Any = identity) -> Any:
        return object.__new__(cls)

    def __init__(self, iterable: Iterable[Any] | None = None, key: Callable[[Any], Any] = identity) -> None:
        self._start(key, True)
        if iterable is not None:
            self._add_all(iterable)

    def bisect_key_left(self, key: Any) -> int:
        return self._rank(key, bisect_left)

    def bisect_key_right(self, key: Any) -> int:
        return self._rank(key, bisect_right)

    bisect_key = bisect_key_right

    def irange_key(
        self, min_key: Any = None, max_key: Any = None, inclusive: Any = (True, True), reverse: bool = False
    ) -> Any:
        return self._range(min_key, max_key, inclusive, reverse)


SortedListWithKey = SortedKeyList

withhold(
    SortedList,
    "_bisect_right _build_index _check _clear _delete _expand _getitem _index _islice _len _lists _load "
    "_loc _maxes _offset _pos _reset _update",
)
withhold(SortedKeyList, "_bisect_key_left _bisect_key_right _irange_key _key _keys")


class Ordered:
    """Lends the searches of a sorted list of keys to the set or dictionary that keeps one."""

    _order: SortedList

    def _keep_order(self, key: Any) -> None:
        self._order = SortedList(key=key)
        searches = "bisect bisect_left bisect_right index irange islice"
        by_key = "" if key is None else "bisect_key bisect_key_left bisect_key_right irange_key"
        for name in f"{searches} {by_key}".split():
            setattr(self, name, getattr(self._order, name))

    def _reorder(self, keys: Iterable[Any]) -> None:
        self._order.clear()
        self._order.update(keys)

    @property
    def key(self) -> Any:
        return self._order.key

    def __iter__(self) -> Iterator[Any]:
        return iter(self._order)

    def __reversed__(self) -> Iterator[Any]:
        return reversed(self._order)
