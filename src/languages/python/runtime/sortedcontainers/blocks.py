"""The store under a sorted list: short sorted blocks, and a Fenwick tree of their lengths for positions.

Blocks split and merge at the real package's sizes, and change in place. A loop that changes the list as it
goes thus sees the same items as it would there.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Place = tuple[int, int]


class Blocks:
    DEFAULT_LOAD_FACTOR = 1000

    def _start(self, key_of: Callable[[Any], Any] | None, is_keyed: bool) -> None:
        self._key_of: Any = key_of
        self._is_keyed = is_keyed
        self._block_size = self.DEFAULT_LOAD_FACTOR
        self._count = 0
        self._blocks: list[list[Any]] = []
        # Without a key function, the values are their own keys and the blocks are shared.
        self._key_blocks: list[list[Any]] = [] if is_keyed else self._blocks
        self._layers = (self._blocks, self._key_blocks) if is_keyed else (self._blocks,)
        self._lasts: list[Any] = []
        # Built when a position is first asked for, and dropped when the blocks change.
        self._tree: list[int] = []

    def _refill(self, ordered: list[Any]) -> None:
        size = self._block_size
        self._blocks[:] = [ordered[start : start + size] for start in range(0, len(ordered), size)]
        if self._is_keyed:
            self._key_blocks[:] = [list(map(self._key_of, block)) for block in self._blocks]
        self._lasts = [keys[-1] for keys in self._key_blocks]
        self._count = len(ordered)
        self._tree = []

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

    def _locate(self, index: int) -> Place:
        count, blocks = self._count, self._blocks
        if count and index == 0:
            return 0, 0
        if count and index == -1:
            return len(blocks) - 1, len(blocks[-1]) - 1
        if not count or not -count <= index < count:
            raise IndexError("list index out of range")
        if index < 0:
            index += count
        if index < len(blocks[0]):
            return 0, index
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

    def _end(self) -> Place:
        return len(self._blocks) - 1, len(self._blocks[-1])

    def _seek(self, key: Any, bisect: Callable[[list[Any], Any], int]) -> Place:
        block = bisect(self._lasts, key)
        return self._end() if block == len(self._lasts) else (block, bisect(self._key_blocks[block], key))

    def _rank(self, key: Any, bisect: Callable[[list[Any], Any], int]) -> int:
        block = bisect(self._lasts, key)
        if block == len(self._lasts):
            return self._count
        return (block and self._before(block)) + bisect(self._key_blocks[block], key)

    def _matches(self, value: Any) -> Iterator[Place]:
        """The places of the values that equal this one, among those with its key."""
        if not self._count:
            return
        key = self._key_of(value)
        first, start = self._seek(key, bisect_left)
        for block in range(first, len(self._blocks)):
            keys, values = self._key_blocks[block], self._blocks[block]
            for place in range(start if block == first else 0, len(keys)):
                if keys[place] != key:
                    return
                if values[place] == value:
                    yield block, place

    def _find(self, value: Any) -> Place | None:
        if self._is_keyed:
            return next(self._matches(value), None)
        block = bisect_left(self._lasts, value)
        if block == len(self._lasts):
            return None
        values = self._blocks[block]
        place = bisect_left(values, value)
        return (block, place) if values[place] == value else None

    def add(self, value: Any) -> None:
        key, lasts = self._key_of(value) if self._is_keyed else value, self._lasts
        block = bisect_right(lasts, key)
        if block < len(lasts):
            place = bisect_right(self._key_blocks[block], key)
        elif lasts:
            block -= 1
            place = len(self._blocks[block])
            lasts[block] = key
        else:
            place = 0
            lasts.append(key)
            for layer in self._layers:
                layer.append([])
        values = self._blocks[block]
        values.insert(place, value)
        if self._is_keyed:
            self._key_blocks[block].insert(place, key)
        self._count += 1
        if len(values) > 2 * self._block_size:
            self._split(block)
        elif self._tree:
            self._resize(block, 1)

    def _take(self, block: int, place: int) -> Any:
        value, keys = self._blocks[block].pop(place), self._key_blocks[block]
        self._count -= 1
        if self._is_keyed:
            del keys[place]
        if len(keys) <= self._block_size // 2 and len(self._lasts) > 1:
            self._merge(max(block - 1, 0))
        elif keys:
            self._lasts[block] = keys[-1]
            if self._tree:
                self._resize(block, -1)
        else:
            self._refill([])
        return value

    def _split(self, block: int) -> None:
        for layer in self._layers:
            layer.insert(block + 1, layer[block][self._block_size :])
            del layer[block][self._block_size :]
        self._lasts.insert(block, self._key_blocks[block][-1])
        self._tree = []

    def _merge(self, block: int) -> None:
        for layer in self._layers:
            layer[block] += layer.pop(block + 1)
        self._lasts[block : block + 2] = self._key_blocks[block][-1:]
        self._tree = []
        if len(self._blocks[block]) > 2 * self._block_size:
            self._split(block)

    def _between(self, start: Place, stop: Place, reverse: bool) -> Iterator[Any]:
        (first, low), (last, high) = start, stop
        if first > last:
            return iter(())
        walk: Callable[[Any], Iterator[Any]] = reversed if reverse else iter

        def part(block: int, places: range) -> Iterator[Any]:
            return map(self._blocks[block].__getitem__, walk(places))

        if first == last:
            return part(first, range(low, high))
        inner = map(self._blocks.__getitem__, walk(range(first + 1, last)))
        parts: list[Iterable[Any]] = [
            part(first, range(low, len(self._blocks[first]))),
            chain.from_iterable(map(walk, inner)),
            part(last, range(high)),
        ]
        return chain(*walk(parts))
