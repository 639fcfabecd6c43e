import heapq


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        closest: list[tuple[int, int, int]] = []
        for x, y in points:
            heapq.heappush(closest, (-(x * x + y * y), x, y))  # Negated, so the farthest is on top.
            if len(closest) > k:
                heapq.heappop(closest)
        return [[x, y] for _, x, y in closest]
