# expect: time_limit
# spreads out from each board, skipping only repeats
# proof: [[i // 10 for i in range(10**5)]]
from typing import List


class Solution:
    def largestPoster(self, heights: List[int]) -> int:
        n = len(heights)
        best = 0
        for i, h in enumerate(heights):
            if i > 0 and heights[i - 1] == h:
                continue
            left = right = i
            while left > 0 and heights[left - 1] >= h:
                left -= 1
            while right < n - 1 and heights[right + 1] >= h:
                right += 1
            best = max(best, h * (right - left + 1))
        return best
