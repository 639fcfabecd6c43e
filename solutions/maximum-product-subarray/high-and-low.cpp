class Solution {
public:
    int maxProduct(vector<int>& nums) {
        int best = nums[0];
        int high = 1, low = 1; // The extreme products that end at the previous number.
        for (int x : nums) {
            int fromHigh = high * x, fromLow = low * x;
            high = max({x, fromHigh, fromLow});
            low = min({x, fromHigh, fromLow});
            best = max(best, high);
        }
        return best;
    }
};
