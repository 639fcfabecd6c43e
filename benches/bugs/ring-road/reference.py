from typing import List


class Solution:
    def firstStart(self, charge: List[int], drain: List[int]) -> int:
        if sum(charge) < sum(drain):
            return -1
        start = battery = 0
        for i in range(len(charge)):
            battery += charge[i] - drain[i]
            if battery < 0:
                start, battery = i + 1, 0
        return start
