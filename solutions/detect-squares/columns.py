class DetectSquares:
    def __init__(self) -> None:
        self.columns: dict[int, Counter] = defaultdict(Counter)  # The copies of each point, by x and then y.

    def add(self, point: list[int]) -> None:
        x, y = point
        self.columns[x][y] += 1

    def count(self, point: list[int]) -> int:
        x, y = point
        squares = 0
        for other, copies in self.columns[x].items():
            side = other - y
            if side == 0:  # A square needs an area.
                continue
            for far in (x - side, x + side):
                if column := self.columns.get(far):
                    squares += copies * column[y] * column[other]
        return squares
