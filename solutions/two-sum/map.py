class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        earlier: dict[int, int] = {}
        for i, value in enumerate(nums):
            if target - value in earlier:
                return [earlier[target - value], i]
            earlier[value] = i
        return []
