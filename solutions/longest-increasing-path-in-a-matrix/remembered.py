from functools import cache


class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        m, n = len(matrix), len(matrix[0])

        @cache
        def longest_from(row: int, col: int) -> int:
            rest = 0
            for r, c in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
                if 0 <= r < m and 0 <= c < n and matrix[r][c] > matrix[row][col]:
                    rest = max(rest, longest_from(r, c))
            return 1 + rest

        return max(longest_from(row, col) for row in range(m) for col in range(n))
