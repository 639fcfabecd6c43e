# expect: wrong_answer
# relaxes in place, so one round can take several rides
# proof: [3, [[0, 1, 1], [1, 2, 1], [0, 2, 5]], 0, 2, 1]
from math import inf
from typing import List


class Solution:
    def cheapestTrip(self, n: int, buses: List[List[int]], src: int, dst: int, k: int) -> int:
        cost = [inf] * n
        cost[src] = 0
        for _ in range(k):
            for a, b, fare in buses:
                cost[b] = min(cost[b], cost[a] + fare)
        return -1 if cost[dst] == inf else cost[dst]
