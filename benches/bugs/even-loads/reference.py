from typing import List


class Solution:
    def canShare(self, weights: List[int]) -> bool:
        sums = 1
        for w in weights:
            sums |= sums << w
        total = sum(weights)
        return total % 2 == 0 and (sums >> total // 2) & 1 == 1
