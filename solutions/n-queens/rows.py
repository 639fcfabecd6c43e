class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards: list[list[str]] = []
        rows: list[str] = []
        columns: set[int] = set()
        falling: set[int] = set()  # The diagonals, by row - col.
        rising: set[int] = set()  # The diagonals, by row + col.

        def place(row: int) -> None:
            if row == n:
                boards.append(rows.copy())
                return
            for col in range(n):
                if col in columns or row - col in falling or row + col in rising:
                    continue
                columns.add(col)
                falling.add(row - col)
                rising.add(row + col)
                rows.append("." * col + "Q" + "." * (n - 1 - col))
                place(row + 1)
                rows.pop()
                columns.remove(col)
                falling.remove(row - col)
                rising.remove(row + col)

        place(0)
        return boards
