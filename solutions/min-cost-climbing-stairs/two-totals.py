class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        below, here = 0, 0  # The least cost of reaching the last two positions.
        for i in range(2, len(cost) + 1):
            below, here = here, min(below + cost[i - 2], here + cost[i - 1])
        return here
