class Solution:
    def isHappy(self, n: int) -> bool:
        seen = set()
        while n not in seen:  # 1 leads to itself, so it ends the loop too.
            seen.add(n)
            n = sum(int(digit) ** 2 for digit in str(n))
        return n == 1
