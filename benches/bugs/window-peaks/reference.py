from collections import deque
from typing import List


class Solution:
    def windowPeaks(self, nums: List[int], k: int) -> List[int]:
        window = deque()
        peaks = []
        for i, x in enumerate(nums):
            while window and nums[window[-1]] <= x:
                window.pop()
            window.append(i)
            if window[0] <= i - k:
                window.popleft()
            if i >= k - 1:
                peaks.append(nums[window[0]])
        return peaks
