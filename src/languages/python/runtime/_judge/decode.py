"""Reads arguments from the wire."""

from __future__ import annotations

import builtins
from struct import Struct

from _judge.nodes import ListNode, TreeNode, node_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A private copy, which a solution's patches do not reach.
vars()["__builtins__"] = vars(builtins).copy()

read_count = Struct("<I").unpack_from
read_integer = Struct("<q").unpack_from
read_double = Struct("<d").unpack_from
ARRAY, BYTES, CHAR, DOUBLE, INTEGER, CHAIN, LIST, NODE, TREE, STRING = b"ABCDIKLPRS"
CONSTANTS = {ord("N"): None, ord("T"): True, ord("F"): False}
# Up to this many items, a loop is as quick as any trick.
FEW = 8


def read_alike(data: memoryview, at: int, count: int) -> tuple[list[Any], int] | None:
    """Reads `count` characters, or short rows of one width, all at once. None if the items are neither."""
    if data[at] == CHAR:
        cells = bytearray(data[at : at + 5 * count])
        if cells[::5].count(CHAR) == count:
            del cells[::5]
            return list(cells.decode("utf-32-le", "surrogatepass")), at + 5 * count
    elif data[at] == ARRAY and (width := read_count(data, at + 1)[0]) <= FEW:
        row = Struct(f"<5x{width}q")
        rows = bytes(data[at : at + row.size * count])
        if all(rows[place :: row.size].count(rows[place]) == count for place in range(5)):
            return list(map(list, row.iter_unpack(rows))), at + len(rows)
    return None


class Decoder:
    def __init__(self, namespace: dict[str, Any]) -> None:
        self.namespace = namespace
        self.classes: dict[type, Any] = {}
        # Those of the case's table, if it has one.
        self.nodes: list[Any] = []

    def values(self, data: memoryview, at: int, count: int) -> tuple[list[Any], int]:
        """The `count` values from offset `at`, and the offset after them."""
        values: list[Any] = []
        value: Any
        for _ in range(count):
            tag = data[at]
            if tag == INTEGER:
                value = read_integer(data, at + 1)[0]
                at += 9
            elif tag == DOUBLE:
                value = read_double(data, at + 1)[0]
                at += 9
            elif tag in CONSTANTS:
                value = CONSTANTS[tag]
                at += 1
            else:
                size = read_count(data, at + 1)[0]
                at += 5
                if tag == ARRAY or tag == CHAIN:
                    value = data[at : at + 8 * size].cast("q").tolist()
                    at += 8 * size
                    if tag == CHAIN:
                        value = self.chain(value)
                elif tag == STRING or tag == BYTES:
                    value = str(data[at : at + size], "utf-8", "surrogatepass")
                    at += size
                elif tag == CHAR:
                    value = chr(size)
                elif tag == NODE:
                    value = self.nodes[size]
                elif tag == LIST and size > FEW and (quick := read_alike(data, at, size)):
                    value, at = quick
                else:
                    value, at = self.values(data, at, size)
                    if tag == TREE:
                        value = self.tree(value)
            values.append(value)
        return values, at

    def node_class(self, ours: type, link: str) -> Any:
        if ours not in self.classes:
            self.classes[ours] = node_class(self.namespace, ours, [link])
        return self.classes[ours]

    def chain(self, values: list[int]) -> Any:
        nodes = list(map(self.node_class(ListNode, "next"), values))
        for node, following in zip(nodes, nodes[1:]):
            node.next = following
        return nodes[0] if nodes else None

    def tree(self, values: list[int | None]) -> Any:
        make = self.node_class(TreeNode, "left")
        nodes = [None if value is None else make(value) for value in values]
        parents = [node for node in nodes if node is not None]
        for parent, child in zip(parents, nodes[1::2]):
            parent.left = child
        for parent, child in zip(parents, nodes[2::2]):
            parent.right = child
        return nodes[0] if nodes else None


def reshape(value: Any, containers: list[str]) -> Any:
    """Turns each level of an array into the container that the function declares for it."""
    if not containers:
        return value
    items = [reshape(item, containers[1:]) for item in value]
    if containers[0] == "str":
        return "".join(items)
    return tuple(items) if containers[0] == "tuple" else items
