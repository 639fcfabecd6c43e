"""A stand-in for `sortedcontainers` 2.4, which sites provide. It has all the public names, and few others."""

from sortedcontainers.sorteddict import SortedDict, SortedItemsView, SortedKeysView, SortedValuesView
from sortedcontainers.sortedlist import SortedKeyList, SortedList, SortedListWithKey
from sortedcontainers.sortedset import SortedSet

__all__ = [
    "SortedDict",
    "SortedItemsView",
    "SortedKeyList",
    "SortedKeysView",
    "SortedList",
    "SortedListWithKey",
    "SortedSet",
    "SortedValuesView",
]
__version__ = "2.4.0"
