# expect: time_limit
# rescans the window whenever its peak leaves
# proof: [[10**4 - i // 5 for i in range(10**5)], 10**5 // 2]
from typing import List


class Solution:
    def windowPeaks(self, nums: List[int], k: int) -> List[int]:
        peak = max(nums[:k])
        peaks = [peak]
        for i in range(k, len(nums)):
            if nums[i] >= peak:
                peak = nums[i]
            elif nums[i - k] == peak:
                peak = max(nums[i - k + 1 : i + 1])
            peaks.append(peak)
        return peaks
