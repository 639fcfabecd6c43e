# expect: wrong_answer
# fills the table once from each corner
# proof: [[[6 * r + (5 - c if r % 2 else c) for c in range(6)] for r in range(6)]]
from typing import List


class Solution:
    def longestClimb(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        length = [[1] * n for _ in range(m)]
        for rows in range(m), range(m - 1, -1, -1):
            for columns in range(n), range(n - 1, -1, -1):
                for r in rows:
                    for c in columns:
                        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                            if 0 <= y < m and 0 <= x < n and grid[y][x] < grid[r][c]:
                                length[r][c] = max(length[r][c], length[y][x] + 1)
        return max(map(max, length))
