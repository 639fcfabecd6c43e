import heapq


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)
        border, seen = [(grid[0][0], 0, 0)], {(0, 0)}
        level = 0
        while True:
            height, row, col = heapq.heappop(border)
            level = max(level, height)
            if row == col == n - 1:
                return level
            for r, c in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
                if 0 <= r < n and 0 <= c < n and (r, c) not in seen:
                    seen.add((r, c))
                    heapq.heappush(border, (grid[r][c], r, c))
