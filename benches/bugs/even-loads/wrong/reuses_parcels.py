# expect: wrong_answer
# fills the table upwards, so a parcel is used many times
# proof: [[2, 6]]
from typing import List


class Solution:
    def canShare(self, weights: List[int]) -> bool:
        total = sum(weights)
        if total % 2:
            return False
        half = total // 2
        reached = [True] + [False] * half
        for w in weights:
            for load in range(w, half + 1):
                reached[load] = reached[load] or reached[load - w]
        return reached[half]
