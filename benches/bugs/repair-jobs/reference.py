from heapq import heappop, heappush
from typing import List


class Solution:
    def mostRepairs(self, jobs: List[List[int]]) -> int:
        taken = []
        time = 0
        for length, due in sorted(jobs, key=lambda job: job[1]):
            heappush(taken, -length)
            time += length
            if time > due:
                time += heappop(taken)
        return len(taken)
