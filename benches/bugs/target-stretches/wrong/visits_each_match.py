# expect: time_limit
# visits the matching starts one by one
# proof: [[0] * 10**5, 0]
from collections import defaultdict
from typing import List


class Solution:
    def countStretches(self, nums: List[int], k: int) -> int:
        starts = defaultdict(list)
        starts[0].append(0)
        total = count = 0
        for end, x in enumerate(nums, 1):
            total += x
            for start in starts[total - k]:
                if start < end:
                    count += 1
            starts[total].append(end)
        return count
