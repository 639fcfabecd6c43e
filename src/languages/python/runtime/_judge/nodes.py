"""The nodes of lists, trees and graphs, for files that do not define their own."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# What other sites call `val`.
ALIAS = property(lambda node: node.val, lambda node, value: setattr(node, "val", value))


class ListNode:
    value = data = ALIAS

    def __init__(self, val: Any = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        return f"ListNode({self.val!r}{', ...' if self.next else ''})"


class TreeNode:
    value = data = ALIAS

    def __init__(self, val: Any = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None:
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self) -> str:
        return f"TreeNode({self.val!r}{', ...' if self.left or self.right else ''})"


def site_node(links: list[str], has_list: bool) -> type:
    """The class that sites call `Node`, with these links."""

    class Node:
        value = data = ALIAS

        def __init__(self, val: Any = 0, *targets: Any, **named: Any) -> None:
            self.val = named.get("x", val)
            for index, link in enumerate(links):
                target = targets[index] if index < len(targets) else named.get(link)
                setattr(self, link, [] if has_list and target is None else target)

        def __repr__(self) -> str:
            return f"Node({self.val!r})"

    return Node


def value_field(node: object) -> str | None:
    for field in ("val", "value", "data"):
        if hasattr(node, field):
            return field
    return None


def node_value(node: object, field: str) -> Any:
    """Sites compare nodes as they print, so the digits of an integer are as good as the integer."""
    value = getattr(node, field)
    if type(value) is int:
        return value
    if hasattr(value, "tolist"):
        # One of numpy's numbers.
        return value.tolist()
    if (
        type(value) is str
        and len(value) <= 20
        and value.removeprefix("-").isdecimal()
        and str(int(value)) == value
    ):
        return int(value)
    return value


def node_class(namespace: dict[str, Any], ours: type, links: list[str]) -> Any:
    """The file's class of the same name, if it can stand in for ours."""
    theirs = namespace.get(ours.__name__, ours)
    try:
        sample = theirs(7)
        fits = getattr(sample, value_field(sample) or "") == 7
        fits = fits and all(hasattr(sample, link) for link in links)
    except Exception:
        fits = False
    return theirs if fits else ours
