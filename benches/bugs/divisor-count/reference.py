class Solution:
    def countDivisors(self, n: int) -> int:
        count = 1
        p = 2
        while p * p <= n:
            power = 0
            while n % p == 0:
                n //= p
                power += 1
            count *= power + 1
            p += 1
        return count * 2 if n > 1 else count
