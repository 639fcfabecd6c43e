from typing import List


class Solution:
    def longestClimb(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        length = [[1] * n for _ in range(m)]
        for value, r, c in sorted((grid[r][c], r, c) for r in range(m) for c in range(n)):
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= y < m and 0 <= x < n and grid[y][x] < value:
                    length[r][c] = max(length[r][c], length[y][x] + 1)
        return max(map(max, length))
