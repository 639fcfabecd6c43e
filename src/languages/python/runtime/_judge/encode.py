"""Writes answers for the wire, as what they are rather than what they should be."""

from __future__ import annotations

import builtins
from struct import Struct, pack

from _judge.decode import FEW
from _judge.nodes import node_value, value_field

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A private copy, which a solution's patches do not reach.
vars()["__builtins__"] = vars(builtins).copy()

header = Struct("<cI").pack
integer = Struct("<cq").pack
double = Struct("<cd").pack
LONG = range(-(2**63), 2**63)
MAX_DEPTH = 64


class Unfit(Exception):
    """An answer that no type holds, worded to follow "got"."""


class TooLong(Exception):
    """An answer beyond the output limit."""


def text(tag: bytes, content: str) -> bytes:
    data = content.encode("utf-8", "surrogatepass")
    return header(tag, len(data)) + data


def encode(answer: object, room: int) -> bytes:
    out = bytearray()
    try:
        write(answer, out, room, 0)
    except Unfit as unfit:
        return text(b"X", str(unfit))
    return bytes(out)


def write(value: Any, out: bytearray, room: int, depth: int) -> None:
    if value is None:
        out += b"N"
    elif value is True or value is False:
        out += b"T" if value else b"F"
    elif isinstance(value, int):
        if int(value) not in LONG:
            shown = value if value.bit_length() < 200 else f"of {value.bit_length()} bits"
            raise Unfit(f"the integer {shown}, which does not fit in 64 bits")
        out += integer(b"I", value)
    elif isinstance(value, str):
        out += text(b"S", value)
    elif isinstance(value, float):
        out += double(b"D", value)
    elif depth > MAX_DEPTH:
        raise Unfit("an array that holds itself, or nests too deeply")
    elif isinstance(value, (list, tuple)):
        write_items(b"L", value, out, room, depth)
    else:
        write_object(value, out, room, depth)
    if len(out) > room:
        raise TooLong


def write_items(tag: bytes, items: Any, out: bytearray, room: int, depth: int) -> None:
    if len(items) > room:
        raise TooLong
    if tag != b"R" and are_longs(items):
        out += header(b"A" if tag == b"L" else tag, len(items))
        out += pack(f"<{len(items)}q", *items)
    elif tag == b"K":
        odd = next(item for item in items if type(item) is not int or item not in LONG)
        raise Unfit(f"a linked list that holds {repr(odd)[:40]}")
    else:
        out += header(tag, len(items))
        if len(items) <= FEW or not write_alike(items, out):
            for item in items:
                write(item, out, room, depth + 1)


def write_alike(items: Any, out: bytearray) -> bool:
    """Writes ASCII characters, or short rows of one width, all at once. False if the items are neither."""
    kinds = set(map(type, items))
    if kinds not in ({str}, {list}) or set(map(len, items)) != {(width := len(items[0]))} or width > FEW:
        return False
    if kinds == {str} and width == 1 and (characters := "".join(items)).isascii():
        cells = bytearray(text(b"S", "?")) * len(items)
        cells[5::6] = characters.encode()
        out += cells
    elif kinds == {list} and are_longs([item for row in items for item in row]):
        pack_row = Struct(f"<cI{width}q").pack
        for row in items:
            out += pack_row(b"A", width, *row)
    else:
        return False
    return True


def are_longs(items: Any) -> bool:
    return not items or (set(map(type, items)) == {int} and min(items) in LONG and max(items) in LONG)


def write_object(value: Any, out: bytearray, room: int, depth: int) -> None:
    field = value_field(value)
    if hasattr(value, "tolist"):
        write(value.tolist(), out, room, depth + 1)
    elif field and hasattr(value, "left") and hasattr(value, "right"):
        write_items(b"R", level_order(value, field), out, room, depth)
    elif field and hasattr(value, "next"):
        write_items(b"K", chain_values(value, field), out, room, depth)
    elif type(value).__name__ in ("Fraction", "Decimal"):
        out += double(b"D", float(value))
    elif hasattr(value, "__iter__") and not isinstance(value, (dict, bytes, bytearray, type)):
        write_items(b"L", list(value), out, room, depth)
    else:
        raise Unfit(f"a value of type {type(value).__name__}")


def chain_values(node: Any, field: str) -> list[Any]:
    nodes: list[Any] = []
    while node is not None:
        # Each lap is longer than all before it, so a cycle soon leads back to the start of one.
        start = node
        for _ in range(len(nodes) + 1):
            nodes.append(node)
            try:
                node = node.next
            except AttributeError:
                raise Unfit(f"a list that links to a value of type {type(node).__name__}") from None
            if node is start:
                raise Unfit("a list with a cycle")
            if node is None:
                break
    values = [getattr(node, field) for node in nodes]
    return values if set(map(type, values)) == {int} else [node_value(node, field) for node in nodes]


def level_order(root: Any, field: str) -> list[Any]:
    """A subtree may be shared, as sites allow; only a way back to an ancestor is a cycle."""
    nodes, seen, is_checked = [root], set(), False
    for node in nodes:
        if node is None:
            continue
        if not hasattr(node, "left") or getattr(node, field, None) is None:
            raise Unfit(f"a tree with a child of type {type(node).__name__} that has no value")
        if id(node) in seen and not is_checked:
            refuse_cycle(root)
            is_checked = True
        seen.add(id(node))
        nodes += (node.left, node.right)
    return [None if node is None else node_value(node, field) for node in nodes]


def refuse_cycle(root: Any) -> None:
    is_open: dict[int, bool] = {}
    pending = [(root, True)]
    while pending:
        node, is_entering = pending.pop()
        if not is_entering:
            is_open[id(node)] = False
        elif is_open.get(id(node)):
            raise Unfit("a tree with a cycle")
        elif hasattr(node, "left") and id(node) not in is_open:
            is_open[id(node)] = True
            pending += ((node, False), (node.left, True), (node.right, True))
