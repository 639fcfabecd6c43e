class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        products = [1] * len(nums)
        for i in range(1, len(nums)):
            products[i] = products[i - 1] * nums[i - 1]
        right = 1
        for i in reversed(range(len(nums))):
            products[i] *= right
            right *= nums[i]
        return products
