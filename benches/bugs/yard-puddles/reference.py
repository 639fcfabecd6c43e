from heapq import heappop, heappush
from typing import List


class Solution:
    def puddleVolume(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        seen = {(r, c) for r in range(m) for c in range(n) if r in (0, m - 1) or c in (0, n - 1)}
        heap = sorted((grid[r][c], r, c) for r, c in seen)
        volume = 0
        while heap:
            level, r, c = heappop(heap)
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= y < m and 0 <= x < n and (y, x) not in seen:
                    seen.add((y, x))
                    volume += max(0, level - grid[y][x])
                    heappush(heap, (max(level, grid[y][x]), y, x))
        return volume
