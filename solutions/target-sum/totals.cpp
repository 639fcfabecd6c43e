class Solution {
public:
    int findTargetSumWays(vector<int>& nums, int target) {
        unordered_map<int, int> ways{{0, 1}}; // To reach each total with the numbers so far.
        for (int num : nums) {
            unordered_map<int, int> after;
            for (auto [total, count] : ways) {
                after[total + num] += count;
                after[total - num] += count;
            }
            ways = std::move(after);
        }
        return ways[target];
    }
};
