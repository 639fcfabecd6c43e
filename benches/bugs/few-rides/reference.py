from math import inf
from typing import List


class Solution:
    def cheapestTrip(self, n: int, buses: List[List[int]], src: int, dst: int, k: int) -> int:
        cost = [inf] * n
        cost[src] = 0
        for _ in range(k):
            before = cost[:]
            for a, b, fare in buses:
                cost[b] = min(cost[b], before[a] + fare)
        return -1 if cost[dst] == inf else cost[dst]
