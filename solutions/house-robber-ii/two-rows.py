class Solution:
    def rob(self, nums: list[int]) -> int:
        def rob_row(start: int, end: int) -> int:
            before, best = 0, 0
            for i in range(start, end):
                before, best = best, max(best, before + nums[i])
            return best

        n = len(nums)
        if n == 1:
            return nums[0]
        # At least one of the two ends is left out.
        return max(rob_row(0, n - 1), rob_row(1, n))
