# expect: wrong_answer
# a queue of values that drops equal ones
# proof: [[5, 5, 1, 0], 2]
from collections import deque
from typing import List


class Solution:
    def windowPeaks(self, nums: List[int], k: int) -> List[int]:
        window = deque()
        peaks = []
        for i, x in enumerate(nums):
            while window and window[-1] <= x:
                window.pop()
            window.append(x)
            if i >= k - 1:
                peaks.append(window[0])
                if window[0] == nums[i - k + 1]:
                    window.popleft()
        return peaks
