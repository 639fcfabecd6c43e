class Solution {
public:
    int rob(vector<int>& nums) {
        int n = nums.size();
        if (n == 1) return nums[0];
        // At least one of the two ends is left out.
        return max(robRow(nums, 0, n - 1), robRow(nums, 1, n));
    }

private:
    int robRow(const vector<int>& nums, int start, int end) {
        int before = 0, best = 0;
        for (int i = start; i < end; i++) {
            before = exchange(best, max(best, before + nums[i]));
        }
        return best;
    }
};
