"""Quickselect that splits in two, so that values equal to the pivot leave one at a time."""


class Solution:
    def findKthLargest(self, nums, k):
        low, high, goal = 0, len(nums) - 1, len(nums) - k
        while True:
            split = low
            for i in range(low, high):
                if nums[i] <= nums[high]:
                    nums[split], nums[i] = nums[i], nums[split]
                    split += 1
            nums[split], nums[high] = nums[high], nums[split]
            if split == goal:
                return nums[split]
            low, high = (split + 1, high) if split < goal else (low, split - 1)
