# expect: time_limit
# sweeps the grid until no level drops
# proof: [[[0 if (r % 2 and r < 200 - 1 and 0 < c < 200 - 1) or (r % 4, c) in ((0, 1), (2, 200 - 2)) else 9 for c in range(200)] for r in range(200)]]
from typing import List


class Solution:
    def puddleVolume(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        top = max(map(max, grid))
        level = [row[:] for row in grid]
        for r in range(1, m - 1):
            for c in range(1, n - 1):
                level[r][c] = top
        changed = True
        while changed:
            changed = False
            for r in range(1, m - 1):
                for c in range(1, n - 1):
                    lowest = min(level[r - 1][c], level[r + 1][c], level[r][c - 1], level[r][c + 1])
                    new = max(grid[r][c], lowest)
                    if new < level[r][c]:
                        level[r][c] = new
                        changed = True
        return sum(map(sum, level)) - sum(map(sum, grid))
