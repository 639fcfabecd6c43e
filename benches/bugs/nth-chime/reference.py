from math import lcm


class Solution:
    def nthChime(self, n: int, a: int, b: int) -> int:
        both = lcm(a, b)
        low, high = 1, n * min(a, b)
        while low < high:
            mid = (low + high) // 2
            if mid // a + mid // b - mid // both >= n:
                high = mid
            else:
                low = mid + 1
        return low
