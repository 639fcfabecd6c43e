from collections import Counter
from typing import List


class Solution:
    def countStretches(self, nums: List[int], k: int) -> int:
        seen = Counter([0])
        total = count = 0
        for x in nums:
            total += x
            count += seen[total - k]
            seen[total] += 1
        return count
