class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best, ending = nums[0], 0
        for value in nums:
            ending = ending + value if ending > 0 else value  # A negative start only harms.
            best = max(best, ending)
        return best
