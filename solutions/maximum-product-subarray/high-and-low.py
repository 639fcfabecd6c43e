class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = nums[0]
        high = low = 1  # The extreme products that end at the previous number.
        for x in nums:
            candidates = (x, high * x, low * x)
            high, low = max(candidates), min(candidates)
            best = max(best, high)
        return best
