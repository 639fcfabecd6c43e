"""Builds linked nodes from the judge's table, and walks them into one."""

from __future__ import annotations

import builtins

from _judge.nodes import ListNode, TreeNode, node_class, node_value, site_node, value_field

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A private copy, which a solution's patches do not reach.
vars()["__builtins__"] = vars(builtins).copy()

NONE, NO_NODE, NO_INTEGER = -1, -2, -(2**63)


class Table:
    def __init__(self, kind: dict[str, Any], namespace: dict[str, Any]) -> None:
        """Gives the file the kind's class, so it comes before the file loads."""
        self.links: list[str] = kind["links"]
        self.has_list: bool = kind["has_list"]
        usual = {"ListNode": ListNode, "TreeNode": TreeNode}.get(kind["name"])
        self.ours = namespace[kind["name"]] = usual or site_node(self.links, self.has_list)
        self.namespace = namespace
        self.nodes: list[Any] = []
        self.watched: list[Any] = []

    def build(self, numbers: list[int], watched: list[int]) -> None:
        make, rows, at = node_class(self.namespace, self.ours, self.links), [], 0
        self.nodes = nodes = []
        while at < len(numbers):
            nodes.append(make(numbers[at]))
            start, at = at + 2, at + 2 + numbers[at + 1]
            rows.append(numbers[start:at])
        for node, row in zip(nodes, rows):
            targets = [None if link == NONE else nodes[link] for link in row]
            for name, target in zip(self.links, [targets] if self.has_list else targets):
                setattr(node, name, target)
        self.watched = [nodes[index] for index in watched]

    def is_node(self, value: object) -> bool:
        return value_field(value) is not None and hasattr(value, self.links[0])

    def walk(self, answer: object) -> list[int]:
        """The rows of the nodes that the answer and the watched ones lead to. An answer that is a node is first."""
        found: list[Any] = []
        places = {id(None): NONE}

        def place(value: object) -> int:
            if id(value) not in places:
                if not self.is_node(value):
                    return NO_NODE
                places[id(value)] = len(found)
                found.append(value)
            return places[id(value)]

        for root in (answer, *self.watched):
            place(root)
        origins = {id(node): index for index, node in enumerate(self.nodes)} if found else {}
        numbers: list[int] = []
        for node in found:
            targets: Any = [getattr(node, name, None) for name in self.links]
            if self.has_list and (targets[0] is None or hasattr(targets[0], "__iter__")):
                targets = list(targets[0] or ())
            value = node_value(node, value_field(node) or "")
            fits = type(value) is int and abs(value) < -NO_INTEGER
            numbers += (origins.get(id(node), NONE), value if fits else NO_INTEGER, len(targets))
            numbers += map(place, targets)
        return numbers
