# expect: time_limit
# keeps dividing until nothing is left
# proof: [999999999989]
class Solution:
    def countDivisors(self, n: int) -> int:
        count = 1
        p = 2
        while n > 1:
            power = 0
            while n % p == 0:
                n //= p
                power += 1
            count *= power + 1
            p += 1
        return count
