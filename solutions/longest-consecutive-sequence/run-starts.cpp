class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        unordered_set<int> present(nums.begin(), nums.end());
        int best = 0;
        for (int start : present) {
            if (present.count(start - 1)) continue;
            int end = start;
            while (present.count(end)) end++;
            best = max(best, end - start);
        }
        return best;
    }
};
