# expect: wrong_answer
# takes the product for the least common multiple unless one divides the other
# proof: [5, 4, 6]
class Solution:
    def nthChime(self, n: int, a: int, b: int) -> int:
        a, b = min(a, b), max(a, b)
        if b % a == 0:
            return n * a
        low, high = 1, n * a
        while low < high:
            mid = (low + high) // 2
            if mid // a + mid // b - mid // (a * b) >= n:
                high = mid
            else:
                low = mid + 1
        return low
