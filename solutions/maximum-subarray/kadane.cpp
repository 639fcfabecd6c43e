class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        int best = nums[0], ending = 0;
        for (int value : nums) {
            ending = max(ending, 0) + value; // A negative start only harms.
            best = max(best, ending);
        }
        return best;
    }
};
