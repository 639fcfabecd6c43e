"""Sorted collections with the interface of the `sortedcontainers` package, which sites provide."""

from sortedcontainers.sorteddict import SortedDict
from sortedcontainers.sortedlist import SortedKeyList, SortedList, SortedListWithKey
from sortedcontainers.sortedset import SortedSet

__all__ = ["SortedDict", "SortedKeyList", "SortedList", "SortedListWithKey", "SortedSet"]
