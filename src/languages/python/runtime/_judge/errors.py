"""Puts an exception in the user's terms."""

from __future__ import annotations

SHOWN_PLACES = 6


def describe(error: BaseException, name: str, folder: str) -> str:
    """The error, then the places in the user's files that led to it, innermost first."""
    places: dict[tuple[str, int, str], None] = {}
    trace = error.__traceback__
    while trace:
        code = trace.tb_frame.f_code
        if code.co_filename == name or code.co_filename.startswith(folder):
            place = (code.co_filename, trace.tb_lineno, code.co_name)
            places.pop(place, None)
            places[place] = None
        trace = trace.tb_next
    with open(f"{folder}/source.txt", encoding="utf-8") as source:
        lines = source.read().split("\n")
    report = [headline(error)]
    for file, line, function in list(reversed(places))[:SHOWN_PLACES]:
        inside = "" if function == "<module>" else f" in {function}"
        quoted = f": {lines[line - 1].strip()[:100]}" if file == name and line else ""
        report.append(f"  at {file.rpartition('/')[2]}:{line}{inside}{quoted}")
    return "\n".join(report)


def headline(error: BaseException) -> str:
    if isinstance(error, RecursionError):
        return "RecursionError: stack overflow; the recursion is endless or too deep"
    if isinstance(error, SystemExit):
        return f"the solution called exit({'' if error.code is None else error.code}) instead of returning"
    try:
        message = str(error)[:500]
    except Exception:
        message = ""
    return f"{type(error).__name__}: {message}" if message else type(error).__name__
