"""For an export: spells out what a file takes from the prelude, and leaves out the script around a solution."""

from __future__ import annotations

import ast
import json
import marshal
from pathlib import Path

from _judge.prelude import TWO_FACED
from _judge.statements import Statement, is_main_test, mark_script


def imports(statements: list[Statement], index: dict[str, str], always: set[str]) -> list[str]:
    nodes = [node for statement in statements for node in statement.nodes]
    # Annotations are never evaluated, but an editor wants to know their names.
    annotations = [getattr(node, field, None) for node in nodes for field in ("annotation", "returns")]
    annotated = {getattr(node, "id", "") for whole in annotations if whole for node in ast.walk(whole)}
    used = annotated.union(*(statement.globals for statement in statements))
    bound = {name for own in statements if own.is_import or own.is_definition for name in own.binds}
    called = {getattr(node.func, "id", "") for node in nodes if isinstance(node, ast.Call)}
    modules, members = set(always), []
    for name in sorted((used - bound) & index.keys()):
        if index[name] == name and not (name in TWO_FACED and name in called):
            modules.add(name)
        elif not index[name].startswith("_judge"):
            members.append(f"from {index[name]} import {name}")
    return [f"import {module}" for module in sorted(modules)] + sorted(members)


def left_out(statements: list[Statement], path: list[str]) -> list[Statement]:
    mark_script(statements, path)
    needed = {name for own in statements if own.is_definition for name in own.globals}

    def is_script(own: Statement) -> bool:
        if isinstance(own.node, ast.If) and is_main_test(own.node.test):
            return not own.node.orelse
        is_needed = own.is_definition or (isinstance(own.node, ast.Assign) and bool(own.binds & needed))
        return own.is_skipped or (own.is_script and not is_needed)

    return [own for own in statements if is_script(own)]


def main(runtime: str) -> None:
    job = json.loads(Path("job.json").read_bytes())
    text = Path("source.txt").read_text(encoding="utf-8")
    index = marshal.loads(Path(runtime, "prelude.index").read_bytes())
    statements = [Statement(node, job["name"], 0) for node in ast.parse(text).body]
    dropped = left_out(statements, job["call"]["path"]) if job["call"] else []
    # Such an import must come first, and the program has its own.
    dropped += [own for own in statements if getattr(own.node, "module", None) == "__future__"]
    kept = [own for own in statements if own not in dropped]

    def numbers(group: list[Statement]) -> set[int]:
        return {at for own in group for at in range(own.node.lineno, (own.node.end_lineno or 0) + 1)}

    hidden = numbers(dropped) - numbers(kept)
    lines = [f"# {line}" if at in hidden else line for at, line in enumerate(text.split("\n"), 1)]
    always = {"json", "sys"} if job["call"] else {"os", "sys", "tempfile"}
    always |= {"os"} if "ONLINE_JUDGE" in text or "OUTPUT_PATH" in text else set()
    Path("imports.txt").write_text("\n".join(imports(kept, index, always)), encoding="utf-8")
    Path("kept.txt").write_text("\n".join(lines), encoding="utf-8")
