class Solution {
public:
    int maxCoins(vector<int>& nums) {
        int n = nums.size() + 2;
        vector<int> row(n, 1);
        copy(nums.begin(), nums.end(), row.begin() + 1);

        vector<vector<int>> best(n, vector<int>(n)); // From the balloons strictly between two positions.
        for (int left = n - 3; left >= 0; left--) {
            for (int right = left + 2; right < n; right++) {
                for (int last = left + 1; last < right; last++) {
                    int coins = best[left][last] + best[last][right] + row[left] * row[last] * row[right];
                    best[left][right] = max(best[left][right], coins);
                }
            }
        }
        return best[0][n - 1];
    }
};
