"""Compiles the runtime and lists the prelude's names, once for each interpreter."""

import builtins
import compileall
import importlib
import marshal
import py_compile
import sys

# Where two modules have a name in common, the earlier one gives it.
OPENED = """
    collections itertools functools heapq bisect math operator random copy statistics string typing
    fractions decimal datetime re sys io json dataclasses queue sortedcontainers
"""
NAMED = "array calendar cmath enum hashlib os threading time"


def prelude_index() -> dict[str, str]:
    """Each name of the prelude with its module. A module stands under its own name."""
    index = {name: name for name in (OPENED + NAMED).split()}
    for source in OPENED.split():
        module = importlib.import_module(source)
        for name in getattr(module, "__all__", dir(module)):
            if not name.startswith("_") and not hasattr(builtins, name):
                index.setdefault(name, source)
    return {**index, "ListNode": "_judge.nodes", "TreeNode": "_judge.nodes"}


if __name__ == "__main__":
    with open("prelude.index", "wb") as file:
        marshal.dump(prelude_index(), file)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    sys.exit(not compileall.compile_dir(".", quiet=1, force=True, invalidation_mode=unchecked))
