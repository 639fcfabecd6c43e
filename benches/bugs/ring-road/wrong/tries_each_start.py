# expect: time_limit
# drives from each start until the battery runs out
# proof: [[1] * (10**5 - 1) + [5], [1] * (10**5 - 2) + [5, 1]]
from typing import List


class Solution:
    def firstStart(self, charge: List[int], drain: List[int]) -> int:
        if sum(charge) < sum(drain):
            return -1
        n = len(charge)
        for start in range(n):
            battery = 0
            for step in range(n):
                i = (start + step) % n
                battery += charge[i] - drain[i]
                if battery < 0:
                    break
            else:
                return start
        return -1
