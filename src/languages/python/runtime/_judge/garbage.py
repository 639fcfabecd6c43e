"""Frees what earlier cases left behind, so that it does not count against a later one."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# About 16 MiB of small objects.
TOLERATED_BLOCKS = 200_000

IS_PYPY = sys.implementation.name == "pypy"


def used_blocks() -> int:
    """PyPy counts bytes, those of its garbage too."""
    return int(vars(gc)["get_stats"]()._s.total_gc_memory) // 80 if IS_PYPY else sys.getallocatedblocks()


def without_collections(build: Callable[..., Any], *arguments: Any) -> Any:
    """A large input holds no garbage, so one look at it does for the many that building it would set off."""
    if IS_PYPY or not gc.isenabled():
        return build(*arguments)
    gc.disable()
    try:
        return build(*arguments)
    finally:
        # Otherwise the solution would pay for that look.
        gc.collect(1)
        gc.enable()


class Sweeper:
    def __init__(self, namespace: dict[str, Any]) -> None:
        self.namespace = namespace
        self.settle()

    def settle(self) -> None:
        """Takes all that lives now as permanent, so that no collection looks at it again."""
        if not IS_PYPY:
            gc.freeze()
        self.blocks = used_blocks()

    def sweep(self) -> None:
        # A nested function under `@cache` refers to itself, so only the collector frees its table.
        if not IS_PYPY:
            gc.collect()
        if used_blocks() - self.blocks > TOLERATED_BLOCKS:
            self.clear_caches()
            gc.collect()
            self.settle()

    def clear_caches(self) -> None:
        values = list(self.namespace.values())
        values += [member for own in values if isinstance(own, type) for member in vars(own).values()]
        for value in values:
            function = value.__func__ if isinstance(value, (staticmethod, classmethod)) else value
            if type(function).__name__ in ("_lru_cache_wrapper", "function"):
                getattr(function, "cache_clear", lambda: None)()
