class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        nums = sorted(nums)
        result: list[list[int]] = []
        path: list[int] = []

        def extend(start: int) -> None:
            result.append(path.copy())
            for i in range(start, len(nums)):
                if i > start and nums[i] == nums[i - 1]:
                    continue  # This value has been tried in this place.
                path.append(nums[i])
                extend(i + 1)
                path.pop()

        extend(0)
        return result
