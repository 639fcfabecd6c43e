class Solution {
public:
    bool mergeTriplets(vector<vector<int>>& triplets, vector<int>& target) {
        vector<int> merged(3);
        for (const auto& row : triplets) {
            // A value that is too large could never be lowered.
            if (row[0] > target[0] || row[1] > target[1] || row[2] > target[2]) continue;
            for (int at = 0; at < 3; at++) merged[at] = max(merged[at], row[at]);
        }
        return merged == target;
    }
};
