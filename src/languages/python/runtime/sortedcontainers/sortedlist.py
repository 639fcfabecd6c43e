"""A list that stays sorted: short sorted blocks, and a Fenwick tree of their lengths for positions."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

BLOCK = 700


class SortedList(Sequence["Any"]):
    def __init__(self, iterable: Iterable[Any] | None = None, key: Callable[[Any], Any] | None = None):
        self.key = key
        self._fill(() if iterable is None else iterable)

    def _fill(self, values: Iterable[Any]) -> None:
        ordered = sorted(values, key=self.key)
        self._size = len(ordered)
        self._blocks = [ordered[start : start + BLOCK] for start in range(0, len(ordered), BLOCK)]
        # Without a key function, the values are their own keys and the blocks are shared.
        self._keys = [list(map(self.key, block)) for block in self._blocks] if self.key else self._blocks
        self._lasts = [keys[-1] for keys in self._keys]
        # Built when a position is first asked for, and dropped when the blocks change.
        self._tree: list[int] = []

    def _build_tree(self) -> list[int]:
        tree = self._tree = [0, *map(len, self._blocks)]
        for node in range(1, len(tree)):
            parent = node + (node & -node)
            if parent < len(tree):
                tree[parent] += tree[node]
        return tree

    def _resize(self, block: int, change: int) -> None:
        tree, node = self._tree, block + 1
        nodes = len(tree)
        while node < nodes:
            tree[node] += change
            node += node & -node

    def _before(self, block: int) -> int:
        tree, total = self._tree or self._build_tree(), 0
        while block:
            total += tree[block]
            block &= block - 1
        return total

    def _locate(self, index: int) -> tuple[int, int]:
        size, blocks = self._size, self._blocks
        if index < 0:
            index += size
        if not 0 <= index < size:
            raise IndexError("list index out of range")
        if index < len(blocks[0]):
            return 0, index
        if size - index <= len(blocks[-1]):
            return len(blocks) - 1, index - size + len(blocks[-1])
        tree = self._tree or self._build_tree()
        block, nodes = 0, len(tree)
        stride = 1 << (nodes.bit_length() - 1)
        while stride:
            node = block + stride
            if node < nodes and tree[node] <= index:
                block = node
                index -= tree[node]
            stride >>= 1
        return block, index

    def _find(self, value: Any) -> tuple[int, int] | None:
        key = self.key(value) if self.key else value
        block = bisect_left(self._lasts, key)
        while block < len(self._lasts):
            keys, values = self._keys[block], self._blocks[block]
            place = bisect_left(keys, key)
            while place < len(keys):
                if values[place] == value:
                    return block, place
                if not self.key or keys[place] != key:
                    return None
                place += 1
            block += 1
        return None

    def _take(self, block: int, place: int) -> Any:
        value, keys = self._blocks[block].pop(place), self._keys[block]
        self._size -= 1
        if self.key:
            del keys[place]
        if keys:
            self._lasts[block] = keys[-1]
            if self._tree:
                self._resize(block, -1)
        else:
            del self._blocks[block], self._lasts[block]
            if self.key:
                del self._keys[block]
            self._tree = []
        return value

    def _split(self, block: int) -> None:
        for blocks in (self._blocks, self._keys) if self.key else (self._blocks,):
            blocks[block : block + 1] = blocks[block][:BLOCK], blocks[block][BLOCK:]
        self._lasts.insert(block, self._keys[block][-1])
        self._tree = []

    def add(self, value: Any) -> None:
        lasts = self._lasts
        if not lasts:
            self._fill((value,))
            return
        key = self.key(value) if self.key else value
        block = bisect_right(lasts, key)
        if block == len(lasts):
            block -= 1
            lasts[block] = key
        keys = self._keys[block]
        place = bisect_right(keys, key)
        keys.insert(place, key)
        if self.key:
            self._blocks[block].insert(place, value)
        self._size += 1
        if len(keys) > 2 * BLOCK:
            self._split(block)
        elif self._tree:
            self._resize(block, 1)

    def update(self, iterable: Iterable[Any]) -> None:
        values = list(iterable)
        if 4 * len(values) > self._size:
            self._fill(chain(self, values))
        else:
            for value in values:
                self.add(value)

    def clear(self) -> None:
        self._fill(())

    def discard(self, value: Any) -> None:
        if found := self._find(value):
            self._take(*found)

    def remove(self, value: Any) -> None:
        if not (found := self._find(value)):
            raise ValueError(f"{value!r} not in list")
        self._take(*found)

    def pop(self, index: int = -1) -> Any:
        return self._take(*self._locate(index))

    def bisect_key_left(self, key: Any) -> int:
        block = bisect_left(self._lasts, key)
        if block == len(self._lasts):
            return self._size
        return (block and self._before(block)) + bisect_left(self._keys[block], key)

    def bisect_key_right(self, key: Any) -> int:
        block = bisect_right(self._lasts, key)
        if block == len(self._lasts):
            return self._size
        return (block and self._before(block)) + bisect_right(self._keys[block], key)

    def bisect_left(self, value: Any) -> int:
        return self.bisect_key_left(self.key(value) if self.key else value)

    def bisect_right(self, value: Any) -> int:
        return self.bisect_key_right(self.key(value) if self.key else value)

    bisect = bisect_right
    bisect_key = bisect_key_right

    def count(self, value: Any) -> int:
        start, stop = self.bisect_left(value), self.bisect_right(value)
        return list(self.islice(start, stop)).count(value) if self.key else stop - start

    def index(self, value: Any, start: int | None = None, stop: int | None = None) -> int:
        start, stop, _ = slice(start, stop).indices(self._size)
        for place in range(max(start, self.bisect_left(value)), min(stop, self.bisect_right(value))):
            if self[place] == value:
                return place
        raise ValueError(f"{value!r} is not in list")

    def islice(self, start: int | None = None, stop: int | None = None, reverse: bool = False) -> Any:
        start, stop, _ = slice(start, stop).indices(self._size)
        if start >= stop:
            return iter(())
        block, place = self._locate(stop - 1 if reverse else start)
        return islice(chain.from_iterable(self._runs(block, place, reverse)), stop - start)

    def _runs(self, block: int, place: int, reverse: bool) -> Iterator[Iterable[Any]]:
        first = self._blocks[block]
        yield map(first.__getitem__, range(place, -1, -1) if reverse else range(place, len(first)))
        yield from map(reversed, self._blocks[:block][::-1]) if reverse else self._blocks[block + 1 :]

    def irange_key(
        self, min_key: Any = None, max_key: Any = None, inclusive: Any = (True, True), reverse: bool = False
    ) -> Any:
        left, right = self.bisect_key_left, self.bisect_key_right
        start = None if min_key is None else (left if inclusive[0] else right)(min_key)
        stop = None if max_key is None else (right if inclusive[1] else left)(max_key)
        return self.islice(start, stop, reverse)

    def irange(
        self, minimum: Any = None, maximum: Any = None, inclusive: Any = (True, True), reverse: bool = False
    ) -> Any:
        low, high = (self.key(end) if self.key and end is not None else end for end in (minimum, maximum))
        return self.irange_key(low, high, inclusive, reverse)

    def copy(self) -> SortedList:
        return SortedList(self, self.key)

    __copy__ = copy

    def __len__(self) -> int:
        return self._size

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
        if index.step in (None, 1):
            return list(self.islice(index.start, index.stop))
        return [self[place] for place in range(self._size)[index]]

    def __delitem__(self, index: Any) -> None:
        places = sorted(range(self._size)[index], reverse=True) if isinstance(index, slice) else (index,)
        for place in places:
            self.pop(place)

    def __add__(self, other: Iterable[Any]) -> SortedList:
        return SortedList(chain(self, other), self.key)

    __radd__ = __add__

    def __iadd__(self, other: Iterable[Any]) -> Any:
        self.update(other)
        return self

    def __mul__(self, times: int) -> SortedList:
        return SortedList(list(self) * times, self.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and len(other) == self._size and list(self) == list(other)

    def __lt__(self, other: Sequence[Any]) -> bool:
        return list(self) < list(other)

    def __le__(self, other: Sequence[Any]) -> bool:
        return list(self) <= list(other)

    def __gt__(self, other: Sequence[Any]) -> bool:
        return list(self) > list(other)

    def __ge__(self, other: Sequence[Any]) -> bool:
        return list(self) >= list(other)

    def __repr__(self) -> str:
        return f"SortedList({list(self)})"


SortedKeyList = SortedListWithKey = SortedList


class Ordered:
    """Lends the searches of a sorted list of keys to the set or dictionary that keeps one."""

    _order: SortedList

    def _keep_order(self, order: SortedList) -> None:
        self._order = order
        searches = "bisect bisect_left bisect_right bisect_key bisect_key_left bisect_key_right"
        for name in f"{searches} index irange irange_key islice key".split():
            setattr(self, name, getattr(order, name))

    def __iter__(self) -> Iterator[Any]:
        return iter(self._order)

    def __reversed__(self) -> Iterator[Any]:
        return reversed(self._order)
