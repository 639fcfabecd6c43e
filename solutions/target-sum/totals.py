from collections import defaultdict


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        ways = {0: 1}  # To reach each total with the numbers so far.
        for num in nums:
            after = defaultdict(int)
            for total, count in ways.items():
                after[total + num] += count
                after[total - num] += count
            ways = after
        return ways.get(target, 0)
