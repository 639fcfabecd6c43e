# expect: wrong_answer
# swaps out the longest job even for a longer one
# proof: [[[2, 2], [5, 5], [3, 6]]]
from heapq import heappop, heappush
from typing import List


class Solution:
    def mostRepairs(self, jobs: List[List[int]]) -> int:
        taken = []
        time = 0
        for length, due in sorted(jobs, key=lambda job: job[1]):
            if time + length <= due:
                heappush(taken, -length)
                time += length
            elif taken and time + taken[0] + length <= due:
                time += heappop(taken) + length
                heappush(taken, -length)
        return len(taken)
