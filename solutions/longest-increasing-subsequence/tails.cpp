class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        vector<int> tails; // tails[i] is the least last value of a subsequence of length i + 1.
        for (int x : nums) {
            auto at = lower_bound(tails.begin(), tails.end(), x);
            if (at == tails.end()) {
                tails.push_back(x);
            } else {
                *at = x;
            }
        }
        return tails.size();
    }
};
