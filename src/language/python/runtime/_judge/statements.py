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
        """The last name of what it calls, if it is nothing but a call."""
        if isinstance(self.node, _ast.Expr) and isinstance(self.node.value, _ast.Call):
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


def reaching(statements: list[Statement], seeds: set[str]) -> list[bool]:
    """For each statement, whether it mentions one of `seeds` or a name that was made from one."""
    names, reached = set(seeds), [False] * len(statements)
    while True:
        known = len(names)
        for place, statement in enumerate(statements):
            if not statement.is_import and not names.isdisjoint(statement.mentions):
                reached[place] = True
                names |= statement.binds
        if len(names) == known:
            return reached


def mark_script(statements: list[Statement], entry: str) -> None:
    """Any other failure stays fatal: a table that is half built is the solution's own fault."""
    reads, scripted = reaching(statements, INPUT), reaching(statements, INPUT | SURROUNDINGS | {entry})
    for statement, does_read, is_scripted in zip(statements, reads, scripted):
        callee = statement.callee()
        statement.is_script = is_scripted or callee == "print"
        is_demo = callee in ("print", entry) or isinstance(statement.node, _ast.Assert)
        # A loop or a thread that waits for input might never end.
        may_wait = callee == "start" or isinstance(statement.node, _ast.While)
        statement.is_skipped = (is_scripted and is_demo) or (does_read and may_wait)
