"""Looks at all the heads for each node."""

from math import inf


def mergeKLists(lists):
    head = tail = None
    while any(lists):
        least = min(range(len(lists)), key=lambda i: lists[i].val if lists[i] else inf)
        node, lists[least] = lists[least], lists[least].next
        if tail:
            tail.next = node
        head, tail = head or node, node
    return head
