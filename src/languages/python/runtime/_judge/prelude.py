"""The names that sites let a solution use without importing them."""

from __future__ import annotations

import builtins
import sys

# Each of these is a module, and also a function or class of that module.
TWO_FACED = ("array", "bisect", "copy", "datetime", "random", "time")


def load(sources: dict[str, str]) -> dict[str, object]:
    """The value of each name, given the module that it comes from."""
    # Without `site` there is no `exit`. The others let most Python 2 solutions run.
    vars(builtins).update(exit=sys.exit, quit=sys.exit, xrange=range, raw_input=input, unichr=chr)
    vars(sys).update(maxint=sys.maxsize)
    return {name: resolve(name, source) for name, source in sources.items()}


def resolve(name: str, source: str) -> object:
    __import__(source)
    module = sys.modules[source]
    if name != source:
        return getattr(module, name)
    if name not in TWO_FACED:
        return module
    member = getattr(module, name)
    behaviour = {"__call__": staticmethod(member), "__getattr__": lambda _, key: getattr(member, key)}
    both = type(name, (type(sys),), behaviour)(name)
    vars(both).update(vars(module))
    return both
