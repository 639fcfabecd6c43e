class Solution {
    public int minCostClimbingStairs(int[] cost) {
        int below = 0, here = 0; // The least cost of reaching the last two positions.
        for (int i = 2; i <= cost.length; i++) {
            int next = Math.min(below + cost[i - 2], here + cost[i - 1]);
            below = here;
            here = next;
        }
        return here;
    }
}
