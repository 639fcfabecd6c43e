class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (total % 2 != 0) return false;
        bitset<10001> reachable = 1; // Bit s is set if some subset adds up to s.
        for (int x : nums) reachable |= reachable << x;
        return reachable[total / 2];
    }
};
