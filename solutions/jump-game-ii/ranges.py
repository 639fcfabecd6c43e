class Solution:
    def jump(self, nums: list[int]) -> int:
        jumps = end = reach = 0
        for at in range(len(nums) - 1):  # No jump starts at the last position.
            reach = max(reach, at + nums[at])
            if at == end:
                jumps += 1
                end = reach
        return jumps
