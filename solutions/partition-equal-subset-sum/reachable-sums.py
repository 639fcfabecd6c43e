class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half, odd = divmod(sum(nums), 2)
        if odd:
            return False
        reachable = 1  # Bit s is set if some subset adds up to s.
        for x in nums:
            reachable |= reachable << x
        return bool(reachable >> half & 1)
