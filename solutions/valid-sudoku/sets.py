class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        seen: list[set[str]] = [set() for _ in range(27)]
        for r, row in enumerate(board):
            for c, digit in enumerate(row):
                if digit == ".":
                    continue
                for group in (r, 9 + c, 18 + r // 3 * 3 + c // 3):
                    if digit in seen[group]:
                        return False
                    seen[group].add(digit)
        return True
