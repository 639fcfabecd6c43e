# expect: wrong_answer
# sorts by each number padded with its first digit
# proof: [[121, 12]]
from typing import List


class Solution:
    def largestGlued(self, nums: List[int]) -> str:
        parts = sorted(map(str, nums), key=lambda x: x.ljust(10, x[0]), reverse=True)
        return "".join(parts).lstrip("0") or "0"
