import math


class Solution:
    def patioSide(self, x: int) -> int:
        return math.isqrt(x)
