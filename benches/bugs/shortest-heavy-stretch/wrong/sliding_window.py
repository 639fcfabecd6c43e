# expect: wrong_answer
# a sliding window that restarts when its sum is not positive
# proof: [[5, -3, 4, 4], 8]
from typing import List


class Solution:
    def shortestHeavy(self, nums: List[int], k: int) -> int:
        best = len(nums) + 1
        left = total = 0
        for right, x in enumerate(nums):
            total += x
            if total <= 0:
                left, total = right + 1, 0
            while total >= k:
                best = min(best, right - left + 1)
                total -= nums[left]
                left += 1
        return best if best <= len(nums) else -1
