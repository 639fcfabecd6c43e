class MinStack:
    def __init__(self) -> None:
        self.entries: list[tuple[int, int]] = []  # Each value, with the minimum from there down.

    def push(self, val: int) -> None:
        least = min(val, self.getMin()) if self.entries else val
        self.entries.append((val, least))

    def pop(self) -> None:
        self.entries.pop()

    def top(self) -> int:
        return self.entries[-1][0]

    def getMin(self) -> int:
        return self.entries[-1][1]
