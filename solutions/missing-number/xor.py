class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        mixed = len(nums)  # The indices supply all the other numbers.
        for index, value in enumerate(nums):
            mixed ^= index ^ value
        return mixed
