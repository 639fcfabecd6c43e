# expect: wrong_answer
# can swap out only the latest job, not the longest
# proof: [[[5, 5], [1, 6], [2, 7], [3, 7]]]
from typing import List


class Solution:
    def mostRepairs(self, jobs: List[List[int]]) -> int:
        taken = []
        time = 0
        for length, due in sorted(jobs, key=lambda job: job[1]):
            if time + length <= due:
                taken.append(length)
                time += length
            elif taken and taken[-1] > length:
                time += length - taken[-1]
                taken[-1] = length
        return len(taken)
