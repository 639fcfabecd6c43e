"""Tells a file's definitions from the script around them, which reads input or tries examples."""

from __future__ import annotations

import _ast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

INPUT = {"input", "raw_input", "stdin", "fileinput"}
SURROUNDINGS = {"open", "environ", "getenv", "argv", "stdout", "read", "fstat", "__file__"}


class Statement:
    """A statement at the top level, compiled on its own so that it can fail on its own."""

    def __init__(self, node: _ast.stmt, file: str, flags: int) -> None:
        self.node = node
        self.nodes = walk(node)
        self.code: CodeType = compile(_ast.Module([node], []), file, "exec", flags, dont_inherit=True)
        self.is_import = isinstance(node, (_ast.Import, _ast.ImportFrom))
        self.is_function = isinstance(node, _ast.FunctionDef)
        self.is_definition = self.is_function or isinstance(node, _ast.ClassDef)
        # A script statement may fail without failing the file.
        self.is_script = False
        self.is_skipped = False
        # Attributes and global names, but no local ones.
        self.mentions = names_in(self.code)
        variables = [inner for inner in self.nodes if isinstance(inner, _ast.Name)]
        self.globals = {variable.id for variable in variables} & self.mentions
        if isinstance(node, (_ast.FunctionDef, _ast.ClassDef)):
            self.binds = {node.name}
        elif isinstance(node, (_ast.Import, _ast.ImportFrom)):
            self.binds = {alias.asname or alias.name.partition(".")[0] for alias in node.names}
        else:
            self.binds = {own.id for own in variables if isinstance(own.ctx, _ast.Store)} & self.mentions

    def callee(self) -> str | None:
        """The last name of what it calls, if it is a call or the assignment of one."""
        if isinstance(self.node, (_ast.Expr, _ast.Assign)) and isinstance(self.node.value, _ast.Call):
            function = self.node.value.func
            return getattr(function, "id", None) or getattr(function, "attr", None)
        return None


def walk(root: _ast.AST) -> list[_ast.AST]:
    nodes = [root]
    for node in nodes:
        for field in node._fields:
            child = getattr(node, field, None)
            if isinstance(child, list):
                nodes += [item for item in child if isinstance(item, _ast.AST)]
            elif isinstance(child, _ast.AST):
                nodes.append(child)
    return nodes


def names_in(code: CodeType) -> set[str]:
    inner = [names_in(constant) for constant in code.co_consts if isinstance(constant, type(code))]
    return set(code.co_names).union(*inner)


def outside_main_guard(body: list[_ast.stmt]) -> list[_ast.stmt]:
    kept = []
    for node in body:
        if isinstance(node, _ast.If) and is_main_test(node.test):
            kept += node.orelse
        else:
            kept.append(node)
    return kept


def is_main_test(test: _ast.expr) -> bool:
    if not isinstance(test, _ast.Compare) or not isinstance(test.ops[0], _ast.Eq):
        return False
    return any(getattr(side, "id", None) == "__name__" for side in (test.left, *test.comparators))


def reaching(statements: list[Statement], signs: set[str], made: set[str]) -> list[bool]:
    """For each statement, whether it mentions one of `signs`, or a global that is in `made` or comes of one."""
    made, reached = set(made), [False] * len(statements)
    while True:
        known = len(made)
        for place, own in enumerate(statements):
            if not own.is_import and (signs & own.mentions or made & own.globals):
                reached[place] = True
                made |= own.binds
        if len(made) == known:
            return reached


def mark_script(statements: list[Statement], path: list[str]) -> None:
    """Any other failure stays fatal: a table that is half built is the solution's own fault."""
    reads, tries = reaching(statements, INPUT, set()), reaching(statements, set(), {path[0]})
    scripted = reaching(statements, INPUT | SURROUNDINGS, {path[0]})
    needed = {name for own in statements if own.is_definition for name in own.globals}
    for own, does_read, does_try, is_scripted in zip(statements, reads, tries, scripted):
        if own.is_definition:
            own.is_script = is_scripted and path[0] not in own.binds
            continue
        callee = own.callee() or ""
        own.is_script = is_scripted or callee == "print"
        # An example would leave its state behind for the first case.
        shows = "print" in own.globals or any(isinstance(node, _ast.Assert) for node in own.nodes)
        is_demo = callee in ("print", "main", path[-1]) or callee.startswith("test")
        is_demo = does_try and (is_demo or (shows and path[-1] in own.mentions))
        # A loop or a thread that waits for input might never end.
        may_wait = does_read and (callee in ("start", "main") or isinstance(own.node, _ast.While))
        is_needed = isinstance(own.node, _ast.Assign) and bool(own.binds & needed)
        is_needed |= any(isinstance(node, (_ast.FunctionDef, _ast.ClassDef)) for node in own.nodes)
        own.is_skipped = (is_demo or may_wait) and not is_needed
