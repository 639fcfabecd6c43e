"""Runs a solution under pdb, for `judge debug`."""

from __future__ import annotations

import os
import pdb  # noqa: T100
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any, NoReturn

CHANNELS = {3: ("judge-request", os.O_RDONLY), 4: (os.devnull, os.O_WRONLY), 5: ("judge-board", os.O_RDWR)}
STREAMS = {0: ("judge-input", os.O_RDONLY), 1: ("judge-output", os.O_WRONLY)}


class Debugger(pdb.Pdb):
    """It neither stops in the judge's own code, nor lists it."""

    def __init__(self, plan: dict[str, Any]) -> None:
        self.plan = plan
        # A program's stdin and stdout are its case, so pdb keeps the terminal under other descriptors.
        keys, screen = (None, None) if plan["call"] else (os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w"))
        for target, (name, mode) in (CHANNELS if plan["call"] else STREAMS).items():
            os.dup2(os.open(name, mode), target)
        super().__init__(stdin=keys, stdout=screen, skip=["_judge.*"])
        sys.breakpointhook = vars(pdb)["set_trace"] = lambda *_, **__: self.set_trace(sys._getframe(1))

    def stop_at_start(self) -> None:
        """Stops in the first function of the file that is called, past the making of a `Solution`."""
        is_function = self.plan["call"] and self.plan["call"]["methods"] is None

        def wait(frame: FrameType, *_: object) -> Any:
            code = frame.f_code
            if code.co_filename != self.plan["name"] or (is_function and code.co_name == "__init__"):
                return None
            self.set_trace(frame)
            return self.trace_dispatch

        sys.settrace(wait)

    def examine(self, error: BaseException) -> None:
        sys.settrace(None)
        if not isinstance(error, SystemExit):
            self.message(f"Uncaught {error!r}. Look around, then `continue`.")
            self.reset()
            self.interaction(None, error.__traceback__)

    def get_stack(self, *place: Any) -> tuple[list[tuple[FrameType, int]], int]:
        stack, current = super().get_stack(*place)
        runtime = os.path.dirname(os.path.dirname(__file__))
        own = [entry for entry in stack if not entry[0].f_code.co_filename.startswith(runtime)] or stack
        return own, own.index(stack[current]) if stack[current] in own else len(own) - 1

    def do_quit(self, arg: str) -> NoReturn:
        """Leave the debugger."""
        # pdb would raise an exception, which the solution could catch.
        sys.stdout.flush()
        os._exit(0)

    def do_run(self, arg: str) -> None:
        self.error("to start again, quit and repeat `judge debug`")

    do_q = do_exit = do_EOF = do_quit
    do_restart = do_run
