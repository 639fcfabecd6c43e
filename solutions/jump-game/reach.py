class Solution:
    def canJump(self, nums: list[int]) -> bool:
        reach = 0  # Every position up to this one is reachable.
        for at, length in enumerate(nums):
            if at > reach:
                return False
            reach = max(reach, at + length)
        return True
