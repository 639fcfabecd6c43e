"""Loads a solution and serves the judge's cases. `docs/drivers.md` describes the protocol."""

from __future__ import annotations

import builtins
from mmap import mmap
from posix import _exit, write
from struct import Struct
from time import monotonic_ns

from _judge.decode import Decoder, read_count, reshape
from _judge.encode import LONG, TooLong, encode, header, integer, text
from _judge.garbage import Sweeper, without_collections

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from _judge.table import Table

# A private copy, which a solution's patches do not reach.
vars()["__builtins__"] = vars(builtins).copy()

REQUESTS, BELL, BOARD = 3, 4, 5
STAGE, STEP, END = 0, 1, 2
FIRST_RECORD, BATCH_BYTES = 16, 1 << 20
SWEEP_AFTER_NS = 20_000_000
# Only a large case makes one this long.
LONG_REQUEST = 1 << 18
SCALARS = {int, float, bool, str, type(None)}
INTEGER_RECORD = Struct("<Qcq")
DURATION = Struct("<Q")


class Driver:
    def __init__(
        self, call: dict[str, Any], namespace: dict[str, Any], board: mmap, table: Table | None
    ) -> None:
        self.call = call
        self.table = table
        self.board = board
        self.room = len(board) - FIRST_RECORD
        self.decoder = Decoder(namespace)
        self.sweeper = Sweeper(namespace)
        self.unswept_ns = 0
        # Time within a case that is the driver's own.
        self.refund_ns = 0
        *owners, name = call["path"]
        if owners and name.startswith("__") and not name.endswith("__"):
            name = f"_{owners[-1].lstrip('_')}{name}"
        if call["path"][0] not in namespace:
            raise NameError(f"`{call['path'][0]}` is not defined once the file has run")
        target = namespace[call["path"][0]]
        for member in [*owners, name][1:]:
            owner, target = target, getattr(target, member)
        self.target = target
        self.invoke: Callable[..., Any] = target
        if call["methods"] is not None:
            self.invoke = self.run_calls
        elif owners and call["needs_instance"]:
            self.invoke = lambda *arguments: getattr(owner(), name)(*arguments)

    def cases(self, data: memoryview, count: int) -> Iterator[Any]:
        """The arguments of each case of a batch."""
        integers = self.call["integers"]
        return Struct("<5x" + "xq" * integers).iter_unpack(data) if integers else self.decoded(data, count)

    def decoded(self, data: memoryview, count: int) -> Iterator[Any]:
        containers, at = self.call["conversions"], 0
        is_reshaped = any(any(member) for member in containers)
        for _ in range(count):
            size, at = read_count(data, at + 1)[0], at + 5
            if self.table:
                (numbers, watched), at = self.decoder.values(data, at, 2)
                self.table.build(numbers, watched)
                self.decoder.nodes, size = self.table.nodes, size - 2
            if len(data) > LONG_REQUEST:
                values, at = without_collections(self.decoder.values, data, at, size)
            else:
                values, at = self.decoder.values(data, at, size)
            if self.call["methods"] is not None:
                if is_reshaped:
                    values = [[call[0], *map(reshape, call[1:], containers[call[0]])] for call in values]
                yield [values]
            else:
                yield list(map(reshape, values, containers[0])) if is_reshaped else values

    def run_calls(self, calls: list[list[Any]]) -> Results:
        instance = self.target(*calls[0][1:])
        methods = [None, *self.call["methods"]]
        results = Results([None])
        for index, *arguments in calls[1:]:
            name, returns = methods[index]
            result = getattr(instance, name)(*arguments)
            if not returns:
                result = None
            elif type(result) not in SCALARS:
                # A later call may change what this one returned.
                result = list(result) if hasattr(result, "__next__") else result
                began = monotonic_ns()
                result = encode(result, self.room)
                self.refund_ns += monotonic_ns() - began
            results.append(result)
        return results

    def paired(self, result: Any, arguments: Any) -> Results:
        """The result, with the nodes or the argument that the judge needs to read it."""
        if not self.table:
            return Results([encode(result, self.room), encode(arguments[self.call["in_place"]], self.room)])
        written = header(b"P", 0) if self.table.is_node(result) else encode(result, self.room)
        return Results([written, encode(self.table.walk(result), self.room)])

    def encoded(self, answer: Any) -> bytes:
        if type(answer) is not Results:
            return encode(answer, self.room)
        parts = [encode_part(result, self.room) for result in answer]
        return header(b"L", len(parts)) + b"".join(parts)

    def run_batch(self, data: memoryview, count: int, explain: Callable[[BaseException], str]) -> None:
        board, invoke, in_place = self.board, self.invoke, self.call["in_place"]
        is_paired = bool(self.table or self.call["with_result"])
        fields = memoryview(board)[:FIRST_RECORD].cast("I")
        write_integer, clock = INTEGER_RECORD.pack_into, monotonic_ns
        step, end, began = 0, FIRST_RECORD, clock()
        try:
            for arguments in self.cases(data, count):
                fields[STEP] = step + 1
                began = clock()
                answer = invoke(*arguments)
                if type(answer) is not int and hasattr(answer, "__next__"):
                    # A generator has yet to do its work.
                    answer = list(answer)
                spent = clock() - began
                fields[STEP] = step + 2
                if is_paired:
                    answer = self.paired(answer, arguments)
                elif in_place is not None:
                    answer = arguments[in_place]
                if type(answer) is int and -(2**63) <= answer < 2**63:
                    write_integer(board, end, spent, b"I", answer)
                    end += 17
                else:
                    end = self.record(end, spent - self.refund_ns, self.encoded(answer))
                    self.refund_ns = 0
                self.unswept_ns += spent
                if self.unswept_ns > SWEEP_AFTER_NS:
                    self.unswept_ns = 0
                    self.sweeper.sweep()
                fields[END] = end
                fields[STEP] = step = step + 3
                if end > BATCH_BYTES:
                    return
            return
        except TooLong:
            spent, failure = 0, b"O"
        except MemoryError:
            spent, failure = 0, b"M"
        except BaseException as error:
            spent = clock() - began
            fields[STEP] = step + 2
            failure = text(b"E", explain(error))
        fields[END] = self.record(end, spent, failure if end + len(failure) < self.room else b"O")
        fields[STEP] = step + 3

    def record(self, at: int, spent: int, content: bytes) -> int:
        end = at + DURATION.size + len(content)
        if end > len(self.board):
            raise TooLong
        self.board[at:end] = DURATION.pack(max(spent, 0)) + content
        return end


class Results(list):  # type: ignore[type-arg]
    """The parts of an answer, such as what each call on an object returned: a scalar, or bytes that are already encoded."""


def encode_part(part: Any, room: int) -> bytes:
    if type(part) is bytes:
        return part
    return integer(b"I", part) if type(part) is int and part in LONG else encode(part, room)


def load(plan: dict[str, Any], namespace: dict[str, Any]) -> BaseException | None:
    """Runs the top level of the file, and gives the first failure that was let pass."""
    passed = None
    for code, is_script in plan["code"]:
        try:
            exec(code, namespace)
        except SystemExit:
            continue
        except Exception as error:
            if not is_script:
                raise
            passed = passed or error
    return passed


def flush_while_running(flush_prints: Callable[[], None]) -> None:
    """Buffered prints would be lost with a solution that is stopped at its time limit."""
    signal = __import__("_signal")
    signal.signal(signal.SIGVTALRM, flush_prints)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.02, 0.05)


def import_early(packages: list[tuple[str, list[str]]]) -> None:
    """An import as slow as numpy's belongs to the start-up, which no limit of the problem's covers."""
    for module, names in packages:
        try:
            __import__(module, fromlist=names)
        except Exception:
            # The file's own import will meet this too, and may be ready for it.
            return


def serve(
    plan: dict[str, Any],
    namespace: dict[str, Any],
    explain: Callable[[BaseException], str],
    flush_prints: Callable[[], None],
    on_start: Callable[[], None],
) -> None:
    board = mmap(BOARD, 0)
    fields = memoryview(board)[:FIRST_RECORD].cast("I")
    import_early(plan["packages"])
    if not plan["mentions"].isdisjoint(("print", "stdout", "pprint")):
        flush_while_running(flush_prints)
    table = None
    if plan["call"]["table"]:
        from _judge.table import Table

        table = Table(plan["call"]["table"], namespace)
    fields[STAGE] = 1
    passed = load(plan, namespace)

    def explain_with_cause(error: BaseException) -> str:
        if passed and isinstance(error, NameError):
            return f"{explain(error)}\nEarlier, while the file loaded: {explain(passed)}"
        return explain(error)

    driver = Driver(plan["call"], namespace, board, table)
    fields[STAGE] = 2
    on_start()
    with open(REQUESTS, "rb") as requests:
        while True:
            flush_prints()
            write(BELL, b"\1")
            head = requests.read(8)
            if len(head) < 8:
                _exit(0)
            data = memoryview(requests.read(read_count(head, 4)[0]))
            driver.run_batch(data, read_count(head, 0)[0], explain_with_cause)
