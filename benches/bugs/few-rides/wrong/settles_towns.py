# expect: wrong_answer
# Dijkstra that settles a town whatever the rides used
# proof: [4, [[0, 1, 1], [1, 2, 1], [0, 2, 5], [2, 3, 1]], 0, 3, 2]
from heapq import heappop, heappush
from typing import List


class Solution:
    def cheapestTrip(self, n: int, buses: List[List[int]], src: int, dst: int, k: int) -> int:
        leaving = [[] for _ in range(n)]
        for a, b, fare in buses:
            leaving[a].append((b, fare))
        heap = [(0, src, 0)]
        settled = set()
        while heap:
            cost, town, rides = heappop(heap)
            if town == dst:
                return cost
            if town in settled:
                continue
            settled.add(town)
            if rides < k:
                for b, fare in leaving[town]:
                    heappush(heap, (cost + fare, b, rides + 1))
        return -1
