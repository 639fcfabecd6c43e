class Solution:
    def rob(self, nums: list[int]) -> int:
        before, best = 0, 0  # The best totals up to two houses back and one house back.
        for money in nums:
            before, best = best, max(best, before + money)
        return best
