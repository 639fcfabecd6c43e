class Solution {
public:
    int minCostClimbingStairs(vector<int>& cost) {
        int below = 0, here = 0; // The least cost of reaching the last two positions.
        for (size_t i = 2; i <= cost.size(); i++) {
            below = exchange(here, min(below + cost[i - 2], here + cost[i - 1]));
        }
        return here;
    }
};
