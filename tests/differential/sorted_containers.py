"""Holds the stand-in for sortedcontainers against the real package. Usage: sorted_containers.py FOLDER"""

import copy
import importlib
import pickle
import random
import sys
from collections import abc
from pathlib import Path

RUNTIME = Path(__file__).parents[2] / "src/languages/python/runtime"


def load(folder):
    sys.path.insert(0, str(folder))
    package = importlib.import_module("sortedcontainers")
    package.modules = {
        name: sys.modules.pop(name) for name in list(sys.modules) if name.startswith("sortedcon")
    }
    assert Path(package.__file__).is_relative_to(folder)
    return package


class Refused(BaseException):
    pass


def refuse(wanted):
    raise Refused(wanted)


real, own = load(sys.argv[1]), load(RUNTIME)
sys.modules["_judge.libraries"].refuse = refuse


KEY_CALLS = []


class Key:
    """A key with many ties, which logs its calls."""

    def __call__(self, value):
        KEY_CALLS.append(value)
        return -(value // 4)

    def __repr__(self):
        return "key"


class Maker(random.Random):
    """Gives an expression's variables their values. Two makers with one seed give equal ones."""

    def __init__(self, seed, package):
        super().__init__(seed)
        self.package = package

    def number(self):
        odd = [0.0, -0.0, 1.0, True, 2.5, float("inf")]
        return self.randrange(40) if self.randrange(8) else self.choice(odd)

    def variables(self):
        values = [self.number() for _ in range(self.choice([0, 1, 2, 3, 25]))]
        pairs = [(value, self.randrange(5)) for value in values]
        containers = [list, set, tuple, frozenset, iter, self.package.SortedList, self.package.SortedSet]
        mappings = [dict, list, self.package.SortedDict]
        return {
            "v": self.number(),
            "w": self.number(),
            "bad": self.choice([None, "a", [1]]),
            "i": self.choice([0, -1, 1, self.randrange(-45, 45), self.randrange(-9, 9)]),
            "a": self.choice([None, self.randrange(-45, 45), self.randrange(9)]),
            "b": self.choice([None, self.randrange(-45, 45), self.randrange(30)]),
            "step": self.choice([None, 1, -1, 2, -3, 0]),
            "n": self.choice([1, 1, 1, 2, 0]),
            "ends": (self.random() < 0.5, self.random() < 0.5),
            "flag": self.random() < 0.5,
            "other": self.choice(containers)(values),
            "more": values[:2],
            "pairs": self.choice(mappings)(pairs),
            "chance": random.Random(self.random()),
        }


COMPARISONS = {
    f"__{name}__": [f"c {sign} other", f"other {sign} c", f"c {sign} copy.copy(c)", f"c {sign} bad"]
    for name, sign in {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}.items()
}
SIZED = {
    "__contains__": ["v in c", "bad in c"],
    "__iter__": ["list(c)", "[isinstance(c, kind) for kind in KINDS]"],
    "__len__": ["len(c)"],
    "__repr__": ["repr(c).replace('identity', '').split(' at 0x')[0]"],
    "__reversed__": ["reversed(c)"],
    "__hash__": ["type(hash(c))"],
}
INDEXED = {
    "__getitem__": [
        "c[i]",
        "c[a:b]",
        "c[a:b:step]",
        "c[bad]",
        "c[0.0]",
        "chance.sample(c, 2)",
        "chance.choice(c)",
    ],
    "__delitem__": ["c.__delitem__(i)", "c.__delitem__(slice(a, b, step)) if n == 0 else 0"],
    "count": ["c.count(v)"],
    "index": ["c.index(v)", "c.index(v, a or 0, b)"],
}
SEARCHES = {
    **{name: [f"c.{name}(v)", f"c.{name}(bad)"] for name in ["bisect", "bisect_left", "bisect_right"]},
    **{name: [f"c.{name}(-v / 4)"] for name in ["bisect_key", "bisect_key_left", "bisect_key_right"]},
    "index": ["c.index(v)", "c.index(v, a, b)", "c.index(value=v, start=a, stop=b)"],
    "irange": [
        "c.irange(a, b, ends, flag)",
        "c.irange(minimum=v, inclusive=ends)",
        "c.irange(maximum=v, reverse=True)",
        "[c.pop(x) if isinstance(c, dict) else c.remove(x) for x in c.irange(v, v + 6, ends, flag)]",
    ],
    "irange_key": [
        "c.irange_key(a and -a // 4, b and -b // 9, ends, flag)",
        "c.irange_key(min_key=-3, max_key=0)",
    ],
    "islice": ["c.islice(a, b, flag)", "c.islice(start=a, stop=b, reverse=True)"],
    "key": ["callable(c.key)"],
    "clear": ["c.clear() if n == 0 and flag else 0"],
    "copy": ["c.copy()"],
    "__copy__": ["copy.copy(c)"],
    "__reduce__": ["copy.deepcopy(c)", "pickle.loads(pickle.dumps(c))"],
}
GROWING = {
    "add": ["c.add(v)", "c.add(value=w)", "[c.add(x) for x in other]"],
    "discard": ["c.discard(v)", "[c.discard(x) for x in (reversed(c) if flag else c) if x % 5 == i]"],
    "pop": ["c.pop()", "c.pop(i)", "c.pop(index=0)"],
    "remove": ["c.remove(v)"],
    "update": ["c.update(other)", "c.update(more)"],
}
SIGNS = {"and": "&", "or": "|", "sub": "-", "xor": "^"}
SET_OPERATORS = {
    **{f"__{name}__": [f"c {sign} other"] for name, sign in SIGNS.items()},
    **{f"__r{name}__": [f"other {sign} c"] for name, sign in SIGNS.items()},
    "isdisjoint": ["c.isdisjoint(other)"],
}
LIST = {
    **COMPARISONS,
    **SIZED,
    **INDEXED,
    **SEARCHES,
    **GROWING,
    "DEFAULT_LOAD_FACTOR": ["c.DEFAULT_LOAD_FACTOR"],
    "append": ["c.append(v)"],
    "extend": ["c.extend(more)"],
    "insert": ["c.insert(i, v)"],
    "reverse": ["c.reverse()"],
    "__setitem__": ["c.__setitem__(i, v)"],
    "__add__": ["c + other"],
    "__radd__": ["more + c"],
    "__iadd__": ["c.__iadd__(other) is c"],
    "__mul__": ["c * n"],
    "__rmul__": ["n * c"],
    "__imul__": ["c.__imul__(n) is c"],
}
SET = {
    **COMPARISONS,
    **SIZED,
    **INDEXED,
    **SEARCHES,
    **GROWING,
    **SET_OPERATORS,
    **{f"__i{name}__": [f"c.__i{name}__(other) is c"] for name in SIGNS},
    **{
        name: [f"c.{name}(other)", f"c.{name}(other, more)", f"c.{name}()"]
        for verb in ["difference", "intersection", "symmetric_difference"]
        for name in [verb, f"{verb}_update"]
    },
    "issubset": ["c.issubset(other)"],
    "issuperset": ["c.issuperset(more)"],
    "union": ["c.union(other, more)"],
}
DICT = {
    **COMPARISONS,
    **SIZED,
    **SEARCHES,
    "__getitem__": ["c[v]", "c == pairs", "dict(c)", "{**c}"],
    "__setitem__": ["c.__setitem__(v, w)", "c.__setitem__(w, i)"],
    "__delitem__": ["c.__delitem__(v)"],
    "__or__": ["c | pairs"],
    "__ror__": ["pairs | c"],
    "__ior__": ["c.__ior__(pairs) is c"],
    "fromkeys": ["c.fromkeys(other, v)", "type(c).fromkeys(iterable=more)"],
    "get": ["c.get(v)", "c.get(v, w)"],
    "items": ["c.items()"],
    "keys": ["c.keys()"],
    "values": ["c.values()"],
    "peekitem": ["c.peekitem()", "c.peekitem(index=i)"],
    "pop": ["c.pop(v)", "c.pop(v, default=None)"],
    "popitem": ["c.popitem()", "c.popitem(index=i)"],
    "setdefault": ["c.setdefault(v)", "c.setdefault(v, default=w)"],
    "update": ["c.update(pairs)", "c.update({v: w})", "c.update()"],
}
VIEW = {**SIZED, **INDEXED}
SET_VIEW = {**VIEW, **COMPARISONS, **SET_OPERATORS}

SUBJECTS = [
    ("SortedList(other)", LIST),
    ("SortedList(other, key=Key())", LIST),
    ("SortedKeyList(other)", LIST),
    ("SortedListWithKey(iterable=other, key=Key())", LIST),
    ("SortedSet(other)", SET),
    ("SortedSet(iterable=other, key=Key())", SET),
    ("SortedDict(pairs)", DICT),
    ("SortedDict(Key(), pairs)", DICT),
    ("SortedKeysView(SortedDict(pairs))", SET_VIEW),
    ("SortedDict(Key(), pairs).keys()", SET_VIEW),
    ("SortedItemsView(SortedDict(pairs))", SET_VIEW),
    ("SortedValuesView(SortedDict(pairs))", VIEW),
]
KINDS = [abc.Sequence, abc.MutableSequence, abc.Set, abc.MutableSet, abc.Mapping, abc.Hashable, dict, list]
# What every class has, and what the subjects' own expressions exercise.
MACHINERY = {
    *["__abstractmethods__", "__class_getitem__", "__dict__", "__module__", "__slots__", "__weakref__"],
    *["__annotations__", "__firstlineno__", "__orig_bases__", "__slotnames__", "__static_attributes__"],
    *dir(object),
}


def show(value):
    if isinstance(value, abc.Mapping):
        return type(value).__name__, show(list(value.items()))
    if isinstance(value, abc.Iterable) and not isinstance(value, str):
        name = "iterator" if isinstance(value, abc.Iterator) else type(value).__name__
        return name, [show(item) for item in value]
    return repr(value)


def scope(package, maker):
    names = {name: getattr(package, name) for name in package.__all__}
    return {**names, **maker.variables(), "Key": Key, "KINDS": KINDS, "copy": copy, "pickle": pickle}


def trace(package, subject, expressions, seed):
    """Each step of a random run: the expression, its value or error, the key's calls, and the contents."""
    maker = Maker(seed, package)
    sys.modules.update(package.modules)
    # Small blocks split and merge often.
    package.SortedList.DEFAULT_LOAD_FACTOR = maker.choice([4, 5, 1000])
    container = eval(subject, scope(package, maker))
    for _ in range(50):
        text, code = maker.choice(expressions)
        variables = {**scope(package, maker), "c": container}
        KEY_CALLS.clear()
        try:
            result = show(eval(code, variables))
        except (ArithmeticError, AttributeError, LookupError, RuntimeError, TypeError, ValueError) as error:
            result = type(error).__name__
        yield text, result, show(KEY_CALLS), show(container)


def is_refused(container, name):
    try:
        getattr(container, name)
    except Refused:
        return True
    return False


def check_members(subject, table):
    ours, theirs = (eval(subject, scope(package, Maker(0, package))) for package in (own, real))
    for name in {*dir(ours), *dir(theirs)} - MACHINERY:
        is_private = name.startswith("_") and not name.startswith("__")
        if name.startswith(("_Sorted", "_NotGiven")) or name in (
            "_abc_impl",
            "_from_iterable",
            "_hash",
            "_mapping",
        ):
            continue
        if is_private and name not in dir(theirs):
            continue
        assert name in dir(theirs) and name in dir(ours), f"only one {subject} has {name}"
        assert is_refused(ours, name) or name in table, f"{name} of {subject} is untested"


assert sorted(own.__all__) == sorted(real.__all__) and own.__version__ == real.__version__
assert own.SortedList.DEFAULT_LOAD_FACTOR == real.SortedList.DEFAULT_LOAD_FACTOR
assert all(any(name in subject for subject, _ in SUBJECTS) for name in own.__all__)
for subject, table in SUBJECTS:
    check_members(subject, table)
    expressions = [(text, compile(text, text, "eval")) for texts in table.values() for text in texts]
    untried = {text for text, _ in expressions}
    for seed in range(60):
        expected = list(trace(real, subject, expressions, seed))
        for got, wanted in zip(trace(own, subject, expressions, seed), expected):
            assert got == wanted, f"{subject}, seed {seed}:\n  stand-in {got}\n  real     {wanted}"
            untried.discard(got[0])
    assert not untried, f"{subject} never tried {untried}"
