# expect: runtime_error
# the lower bound of the search can be 0
# proof: [[2, 3], 9]
from typing import List


class Solution:
    def slowestPace(self, pages: List[int], d: int) -> int:
        low, high = sum(pages) // d, max(pages)
        while low < high:
            pace = (low + high) // 2
            if sum((x + pace - 1) // pace for x in pages) <= d:
                high = pace
            else:
                low = pace + 1
        return low
