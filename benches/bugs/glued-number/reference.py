from functools import cmp_to_key
from typing import List


class Solution:
    def largestGlued(self, nums: List[int]) -> str:
        parts = sorted(map(str, nums), key=cmp_to_key(lambda a, b: int(b + a) - int(a + b)))
        return "".join(parts).lstrip("0") or "0"
