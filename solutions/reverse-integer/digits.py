class Solution:
    def reverse(self, x: int) -> int:
        rest, result = abs(x), 0  # divmod would round a negative number down.
        while rest:
            # At exactly this value, only a 1 or a 2 can follow, and both fit.
            if result > (2**31 - 1) // 10:
                return 0
            rest, digit = divmod(rest, 10)
            result = result * 10 + digit
        return -result if x < 0 else result
