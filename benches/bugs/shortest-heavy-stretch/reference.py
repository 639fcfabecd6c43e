from collections import deque
from itertools import accumulate
from typing import List


class Solution:
    def shortestHeavy(self, nums: List[int], k: int) -> int:
        prefix = [0, *accumulate(nums)]
        best = len(prefix)
        starts = deque()
        for i, total in enumerate(prefix):
            while starts and total - prefix[starts[0]] >= k:
                best = min(best, i - starts.popleft())
            while starts and prefix[starts[-1]] >= total:
                starts.pop()
            starts.append(i)
        return best if best < len(prefix) else -1
