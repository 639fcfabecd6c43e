class Solution {
public:
    int rob(vector<int>& nums) {
        int before = 0, best = 0; // The best totals up to two houses back and one house back.
        for (int money : nums) {
            before = exchange(best, max(best, before + money));
        }
        return best;
    }
};
